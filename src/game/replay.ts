import { failIn, wrapError } from '../base/errors.js';
import type { ErrorCode } from '../base/reasons.js';
import type { Action } from './actions.js';
import { applyAction } from './apply.js';
import { createGame, type GameOptions } from './create.js';
import { goToStep } from './history.js';
import type { GameState } from './state.js';

/**
 * Rebuilds a stored game by playing `actions` from `start`. To restore the redo list, it also plays the actions in
 * `redoList` and then undoes them. If any action is illegal, it throws an error whose code is `code`.
 */
export function replay(
  start: GameState,
  actions: readonly Action[],
  redoList: readonly Action[],
  code: ErrorCode,
): GameState {
  const playFrom = (label: string, field: string) => (state: GameState, action: Action, index: number) =>
    wrapError(
      () => applyAction(state, action),
      (why, cause) => {
        const number = index + 1;
        const message = `${label} ${number} cannot be played. ${why}`;
        return failIn(code, 'bad-action', message, { field, number, cause });
      },
    );
  const present = actions.reduce(playFrom('Action', 'actions'), start);
  return goToStep(redoList.reduce(playFrom('Redo action', 'redo'), present), actions.length);
}

/**
 * Calls `createGame` with stored options. If they are invalid, it throws an error with `code`. `opening` is the first
 * sentence of that error's message, such as "The save has a bad deal."
 */
export function startFrom(options: GameOptions, code: ErrorCode, opening: string): GameState {
  return wrapError(
    () => createGame(options),
    (why, cause) => failIn(code, 'bad-start', `${opening} ${why}`, { cause }),
  );
}
