import { failIn, wrapError } from '../base/errors.js';
import type { ErrorCode } from '../base/reasons.js';
import type { Action } from './actions.js';
import { applyAction } from './apply.js';
import { createGame, type GameOptions } from './create.js';
import { goToStep } from './history.js';
import type { GameState } from './state.js';

/**
 * Rebuilds a stored game. It plays `actions` and then `redoList`, and undoes the redo actions again. Throws an error
 * with `code` if any action is illegal.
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
 * Calls `createGame` with stored options. If they are invalid, it throws an error whose message starts with `opening`.
 */
export function startFrom(options: GameOptions, code: ErrorCode, opening: string): GameState {
  return wrapError(
    () => createGame(options),
    (why, cause) => failIn(code, 'bad-start', `${opening} ${why}`, { cause }),
  );
}
