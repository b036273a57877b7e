import { fail } from '../../base/errors.js';
import { checkLength, contains, failType, isRecord } from '../../base/input.js';
import { MAX_EVENTS } from '../../rules/counts.js';
import type { GameOptions } from '../create.js';
import { actionsIn } from '../log.js';
import { replay, startFrom } from '../replay.js';
import { type GameEvent, type GameState, STATE_VERSION } from '../state.js';
import { admit } from './admission.js';
import { checkNotSimulator, failField, failLog } from './check-shape.js';
import { checkVersion } from './check-version.js';

/**
 * Returns the `createGame` options that recreate the start of this game. They hold the deal number if there is one, and
 * otherwise the position in the `gameStarted` event.
 *
 * That event does not list the cards of the stock. To rebuild the starting stock, this takes the current stock and puts
 * back every card that was drawn from it.
 */
function claimedOrigin({ seed, stock, log }: GameState): GameOptions {
  if (seed !== null) return { seed: seed ?? '' };
  const drawn = log.flatMap((event) => ('from' in event && event.from === 'stock' ? [event.card] : []));
  const first = log[0] as Extract<GameEvent, { type: 'gameStarted' }>;
  return { position: { ...first, stock: [...stock, ...drawn.reverse()] } };
}

/**
 * Fully checks a state that you do not trust, such as JSON from a client, and returns a frozen copy.
 *
 * It checks that the table is possible, and that replaying the log from the deal gives exactly this state. It also
 * checks that the redo list can be played. Unknown fields are dropped.
 *
 * @throws `invalid-state` for a bad state, with `details.reason` saying what is wrong. It can also throw
 * `newer-version` or `input-too-large`.
 */
export function validateState(value: unknown): GameState {
  checkNotSimulator(value);
  if (!isRecord(value)) failType('game', 'a game', value, 'invalid-state');
  checkVersion(value.version, STATE_VERSION, 'state', 'invalid-state');
  const state = admit(value as unknown as GameState);
  for (const field of ['stock', 'redoList'] as const) if (!Array.isArray(state[field])) failField(field);
  const { rules, log, redoList } = state;
  if (log[0].type !== 'gameStarted') failLog();
  checkLength('redoList', redoList, MAX_EVENTS);

  const options = { rules, reserveCount: state.reserves.length, ...claimedOrigin(state) };
  const start = startFrom(options, 'invalid-state', 'The state has a bad start.');
  const rebuilt = replay(start, actionsIn(log), [...redoList], 'invalid-state');
  for (const field of Object.keys(rebuilt) as (keyof GameState)[]) {
    if (contains(state[field], rebuilt[field])) continue;
    fail('inconsistent-field', `The state's ${field} does not follow from its history.`, { field });
  }
  return rebuilt;
}
