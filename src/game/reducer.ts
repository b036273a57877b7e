import { failType } from '../base/input.js';
import type { Action } from './actions.js';
import { applyAction } from './apply.js';
import { createGame } from './create.js';
import { goToStep, redo, undo } from './history.js';
import { checkAction } from './legality.js';
import { playTurn } from './safe-plays.js';
import type { GameState } from './state.js';
import { admitState } from './validity/admission.js';

/** The actions that {@link gameReducer} handles: a move, a whole turn, undo, redo, restart, or replacing the game. */
export type ReducerAction =
  | Action
  | { readonly type: 'playTurn'; readonly action?: Action }
  | { readonly type: 'undo' | 'redo' | 'restart' }
  | { readonly type: 'setGame'; readonly game: GameState };

/**
 * Whether a `playTurn` action is just `{ type: 'playTurn' }`, which means "make only the safe plays", as a Finish
 * button does.
 *
 * It is `false` if the object has `action: undefined`, or another field such as `payload`. The caller then probably
 * meant to pass a move and made a mistake, so the reducer must not play any card.
 */
function isFinish(turn: object): boolean {
  return !('action' in turn) && Object.values(turn).filter((value) => value !== undefined).length === 1;
}

/**
 * A reducer for React's `useReducer` and for Redux. It returns the same state for an illegal move or an unknown action
 * type. A `restart` action puts the moves on the redo list, unlike the {@link restart} function. If the state is
 * `undefined`, as in a new Redux store, the reducer starts a game with deal number 1.
 *
 * @throws `invalid-state` for a state that is `null`, and for a `setGame` whose `game` is not a valid state.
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
  if (state === null) failType('game', 'a game', state, 'invalid-state');
  const game = state ?? createGame({ seed: 1 });
  const known = action as ReducerAction;
  switch (known?.type) {
    case 'playTurn':
      if (checkAction(game, known.action as Action).ok) return playTurn(game, known.action as Action);
      return isFinish(known) ? playTurn(game) : game;
    case 'undo':
      return undo(game);
    case 'redo':
      return redo(game);
    case 'restart':
      return goToStep(game, 0);
    case 'setGame':
      return admitState(known.game);
    default:
      return checkAction(game, known).ok ? applyAction(game, known) : game;
  }
}
