import { fail, failIn, wrapError } from '../base/errors.js';
import { cleanText, isCount, isRecord } from '../base/input.js';
import { type Action, markAutomatic } from '../game/actions.js';
import type { GameOptions } from '../game/create.js';
import { formatActions, parseActions } from '../game/notation.js';
import { replay, startFrom } from '../game/replay.js';
import type { GameState } from '../game/state.js';
import { admitState } from '../game/validity/admission.js';
import { checkVersion } from '../game/validity/check-version.js';
import { MAX_RESERVES } from '../rules/counts.js';
import { LATEST_VERSION, recordOf } from './record.js';

const FORMAT = 'royal-rendezvous';

/**
 * Serializes a game as a short, versioned JSON string. It holds the rules, the deal, the actions and the redo list, and
 * records which actions were automatic.
 */
export function saveGame(state: GameState): string {
  const { version, rules, reserveCount, origin, actions, redoList } = recordOf(admitState(state));
  const automatic = [...actions, ...redoList].flatMap((action, at) => (action.automatic ? at + 1 : []));
  return JSON.stringify({
    format: FORMAT,
    version,
    rules,
    ...(version > 1 && { reserveCount }),
    ...origin,
    actions: formatActions(actions),
    redo: formatActions(redoList),
    ...(automatic.length > 0 && { automatic }),
  });
}

/**
 * Undoes the damage that email, chats and word processors do to JSON: surrounding text, `>` quoting, curly quotes and
 * trailing commas. This is safe because no string in a real save contains those characters.
 */
function repaired(text: string): string {
  return text
    .slice(text.indexOf('{'), text.lastIndexOf('}') + 1)
    .replace(/^>+/gm, '')
    .replace(/\s+/g, ' ')
    .replace(/[“”„«»]/g, '"')
    .replace(/, ?([}\]])/g, '$1');
}

function parseJson(text: string): unknown {
  for (const json of [text, repaired(text)]) {
    try {
      return JSON.parse(json.replace(/\s/g, ' '));
    } catch {
      // Try the repaired text next, or fall through to the errors below.
    }
  }
  if (text === '') fail('save-empty', 'The save is empty.');
  if (text.split('{').length > text.split('}').length) fail('save-cut-short', 'The save is cut short.');
  return fail('save-not-json', 'The save is not valid JSON.');
}

/**
 * Restores the `automatic` flag on a save's actions. The flag makes `undo` treat an action as part of the previous
 * turn. `numbers` is the save's list of the flagged actions, counted from 1: `[2, 3]` flags the second and third.
 */
function withMarks(actions: readonly Action[], numbers: unknown): Action[] {
  const isRising = (number: unknown, at: number, list: number[]): boolean =>
    isCount(number, (list[at - 1] ?? 0) + 1, actions.length);
  if (!Array.isArray(numbers) || !numbers.every(isRising)) {
    const message = `The save's "automatic" must list numbers of its ${actions.length} actions, in rising order.`;
    failIn('invalid-save', 'inconsistent-field', message, { field: 'automatic' });
  }
  const automatic = new Set(numbers);
  return actions.map((action, at) => markAutomatic(action, automatic.has(at + 1)));
}

/**
 * Opens a save, replaying and checking every action. The result is deep-equal to the state that was saved.
 *
 * @throws `invalid-save` for a bad save, with `details.reason` saying what is wrong. It can also throw `newer-version`
 * or `input-too-large`.
 */
export function loadGame(text: string): GameState {
  const save = parseJson(cleanText(text, 'invalid-save'));
  if (!isRecord(save) || save.format !== FORMAT) {
    fail('not-a-save', `This is not a save: it lacks "format": "${FORMAT}".`);
  }
  checkVersion(save.version, LATEST_VERSION, 'save', 'invalid-save');
  const need = (field: string, value = save[field]): unknown =>
    value ?? fail('missing-field', `The save has no "${field}".`, { field });
  const { seed, cards, position } = save;
  need('seed', seed ?? cards ?? position);
  // Version 1 always has 16 reserves, so a version 1 save with a different `reserveCount` contradicts itself.
  if (save.version === 1 && (save.reserveCount ?? MAX_RESERVES) !== MAX_RESERVES) {
    const message = 'A save of version 1 has 16 reserves. One with another "reserveCount" needs version 2.';
    failIn('invalid-save', 'inconsistent-field', message, { field: 'reserveCount' });
  }
  const reserveCount = save.version === 1 ? MAX_RESERVES : need('reserveCount');
  const options = { seed, cards, position, rules: need('rules'), reserveCount } as GameOptions;

  const start = startFrom(options, 'invalid-save', 'The save has a bad deal.');
  const read = (field: string, list: unknown): Action[] =>
    wrapError(
      () => parseActions(list as string),
      (why, cause) => fail('bad-notation', `The save has bad "${field}". ${why}`, { field, cause }),
    );
  const played = read('actions', need('actions'));
  const all = withMarks([...played, ...read('redo', save.redo ?? '')], save.automatic ?? []);
  return replay(start, all.slice(0, played.length), all.slice(played.length), 'invalid-save');
}
