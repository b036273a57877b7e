import { fail, within } from '../errors.js';
import { createGame, type GameOptions } from '../game/create.js';
import { actionsIn } from '../game/history.js';
import type { GameEvent, GameState } from '../game/state.js';
import { isRecord, matches, quote } from '../input.js';
import { checkVersion, replay } from './record.js';

// No game has half as many events or actions.
const MAX_ENTRIES = 1000;

function checkList(state: GameState, key: 'stock' | 'log' | 'redoList'): void {
  const list: unknown = state[key];
  if (Array.isArray(list) && list.length > MAX_ENTRIES) {
    fail('input-too-large', `The state's ${key} has over ${MAX_ENTRIES} entries.`);
  }
  if (!Array.isArray(list) || ![...list].every(isRecord)) {
    fail('invalid-state', `The state's ${key} must be a list of objects.`);
  }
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
  if (!isRecord(value)) fail('invalid-state', `A state must be an object, not ${quote(value)}.`);
  checkVersion(value.version, 'state', 'invalid-state');
  const state = value as unknown as GameState;
  for (const key of ['stock', 'log', 'redoList'] as const) checkList(state, key);

  const { rules, log, redoList } = state;
  within('invalid-state', 'The state has a bad table.', () => createGame({ rules, position: state }));
  const start = within('invalid-state', 'The state has a bad start.', () =>
    createGame({ rules, ...claimedOrigin(state) }),
  );
  const rebuilt = replay(start, actionsIn(log), redoList, 'invalid-state');
  for (const key of Object.keys(rebuilt) as (keyof GameState)[]) {
    if (!matches(rebuilt[key], state[key]))
      fail('invalid-state', `The state's ${key} does not follow from its history.`);
  }
  return rebuilt;
}
