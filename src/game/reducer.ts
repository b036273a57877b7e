import { isGameError } from '../base/errors.js';
import type { Action } from './actions.js';
import { applyAction } from './apply.js';
import { createGame } from './create.js';
import { goToStep, redo, undo } from './history.js';
import { checkAction } from './legality.js';
import { stepCount } from './log.js';
import { playTurn } from './safe-plays.js';
import type { GameState } from './state.js';
import { admitState } from './validity/admission.js';

/** What {@link gameReducer} acts on: a game action, a turn, a history action, or another game to show. */
export type ReducerAction =
  | Action
  | { readonly type: 'playTurn'; readonly action?: Action | undefined }
  | { readonly type: 'undo' | 'redo' | 'restart' }
  | { readonly type: 'setGame'; readonly game: GameState };

/** The offered game if it is a state that can be played on, and otherwise the present one. */
function stateOr(present: GameState, offered: GameState): GameState {
  try {
    const state = admitState(offered);
    stepCount(state);
    return state;
  } catch (error) {
    if (isGameError(error)) return present;
    throw error;
  }
}

/**
 * A reducer for React's `useReducer` and for Redux. An illegal or foreign action returns the same
 * state. A `restart` can be redone. A store that is given no state starts on deal 1.
 *
 * @example
 * ```ts
 * import { configureStore } from '@reduxjs/toolkit';
 * import { createGame, deal, gameReducer } from 'royal-rendezvous';
 *
 * const store = configureStore({ reducer: { game: gameReducer }, preloadedState: { game: createGame() } });
 * store.dispatch(deal());
 * store.dispatch({ type: 'undo' });
 * ```
 */
export function gameReducer(
  state: GameState | undefined,
  action: ReducerAction | { readonly type: string },
): GameState {
  const game = state ?? createGame({ seed: 1 });
  const known = action as ReducerAction;
  switch (known?.type) {
    case 'playTurn':
      if (checkAction(game, known.action as Action).ok) return playTurn(game, known.action);
      // A move under another key, such as `payload`, must not pass for a turn with no move.
      return Object.values(known).filter((value) => value !== undefined).length === 1 ? playTurn(game) : game;
    case 'undo':
      return undo(game);
    case 'redo':
      return redo(game);
    case 'restart':
      return goToStep(game, 0);
    case 'setGame':
      return stateOr(game, known.game);
    default:
      return checkAction(game, known).ok ? applyAction(game, known) : game;
  }
}
