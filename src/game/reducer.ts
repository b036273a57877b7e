import { refuseType } from '../base/input.js';
import type { Action } from './actions.js';
import { applyAction } from './apply.js';
import { createGame } from './create.js';
import { goToStep, redo, undo } from './history.js';
import { checkAction } from './legality.js';
import { playTurn } from './safe-plays.js';
import type { GameState } from './state.js';
import { admitState } from './validity/admission.js';

/** What {@link gameReducer} acts on: a game action, a turn, a history action, or another game to show. */
export type ReducerAction =
  | Action
  | { readonly type: 'playTurn'; readonly action?: Action }
  | { readonly type: 'undo' | 'redo' | 'restart' }
  | { readonly type: 'setGame'; readonly game: GameState };

/**
 * Whether a `playTurn` action asks for the safe plays alone. It does not if its `action` is `undefined`, as after a
 * refused tap, or if it has a move under another key, such as `payload`.
 */
function isFinish(turn: object): boolean {
  return !('action' in turn) && Object.values(turn).filter((value) => value !== undefined).length === 1;
}

/**
 * A reducer for React's `useReducer` and for Redux. An illegal or foreign action returns the same
 * state. A `restart` can be redone. If the state is `undefined`, as in a new Redux store, the game is deal 1.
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
  if (state === null) refuseType('game', 'a game', state, 'invalid-state');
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
