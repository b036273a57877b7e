import { fail, within } from '../base/errors.js';
import { checkLength, contains, isRecord, refuseType } from '../base/input.js';
import { MAX_EVENTS } from '../game/apply-events.js';
import { refuseField } from '../game/check.js';
import { createGame, type GameOptions } from '../game/create.js';
import { actionsIn } from '../game/log.js';
import type { GameEvent, GameState } from '../game/state.js';
import { checkVersion, replay } from './record.js';

function checkList(state: GameState, field: 'stock' | 'log' | 'redoList'): void {
  const list: unknown = state[field];
  if (Array.isArray(list)) checkLength(field, list, MAX_EVENTS);
  if (!Array.isArray(list) || ![...list].every(isRecord)) refuseField(field);
}

/** Where the state says it began: its seed, or its first event with the stock put back together. */
function claimedOrigin({ seed, stock, log }: GameState): GameOptions {
  if (seed !== null) return { seed: seed ?? '' };
  const drawn = log.flatMap((event) => ('from' in event && event.from === 'stock' ? [event.card] : []));
  const first = log[0] as Extract<GameEvent, { type: 'gameStarted' }>;
  return { position: { ...first, stock: [...stock, ...drawn.reverse()] } };
}

/**
 * Checks a state that you do not trust, such as parsed JSON from a client, and returns a frozen copy.
 * It checks conservation, foundation order and the refill rule, and then that the seed, the log and
 * the redo list really give this state. Fields that a state does not have are dropped.
 *
 * @throws `invalid-state` with the cause, `newer-version` or `input-too-large`.
 */
export function validateState(value: unknown): GameState {
  if (!isRecord(value)) refuseType('invalid-state', 'game', 'a game', value);
  checkVersion(value.version, 1, 'state', 'invalid-state');
  const state = value as unknown as GameState;
  for (const key of ['stock', 'log', 'redoList'] as const) checkList(state, key);

  const { rules, log, redoList } = state;
  const reserveCount = state.reserves?.length;
  within('invalid-state', 'The game has an impossible table.', { reason: 'impossible-table' }, () =>
    createGame({ rules, reserveCount, position: state }),
  );
  const start = within('invalid-state', 'The state has a bad start.', { reason: 'bad-start' }, () =>
    createGame({ rules, reserveCount, ...claimedOrigin(state) }),
  );
  const rebuilt = replay(start, actionsIn(log), redoList, 'invalid-state');
  for (const field of Object.keys(rebuilt) as (keyof GameState)[]) {
    if (contains(state[field], rebuilt[field])) continue;
    fail('invalid-state', `The state's ${field} does not follow from its history.`, {
      reason: 'inconsistent-field',
      field,
    });
  }
  return rebuilt;
}
