import { fail, within } from '../errors.js';
import type { Action } from '../game/actions.js';
import { createGame, type GameOptions } from '../game/create.js';
import { playedActions } from '../game/history.js';
import type { GameState } from '../game/state.js';
import { cleanText, isRecord } from '../input.js';
import { formatActions, parseActions } from './notation.js';
import { checkVersion, originOf, replay } from './record.js';

const FORMAT = 'royal-rendezvous';

/**
 * A game as small, versioned JSON: the rules, the deal, the actions and the redo list.
 *
 * @example
 * ```ts
 * import { createGame, loadGame, saveGame } from 'royal-rendezvous';
 *
 * const text = saveGame(createGame({ seed: 1 }));
 * const game = loadGame(text);
 * ```
 */
export function saveGame(state: GameState): string {
  const origin = originOf(state);
  const [actions, redo] = [playedActions(state), state.redoList].map(formatActions);
  return JSON.stringify({ format: FORMAT, version: 1, rules: state.rules, ...origin, actions, redo });
}

function parseJson(text: string): unknown {
  try {
    // Chats and web pages turn spaces into kinds that JSON does not allow.
    return JSON.parse(text.replace(/\s/g, ' '));
  } catch {
    return fail(
      'invalid-save',
      `The save is ${text ? 'not valid JSON. It may have been cut short' : 'empty'}.`,
    );
  }
}

/**
 * Opens a save, replaying and checking every action. The result is deep-equal to the state that was saved.
 *
 * @throws `invalid-save` with the cause, `newer-version` or `input-too-large`.
 */
export function loadGame(text: string): GameState {
  const save = parseJson(cleanText(text, 'invalid-save'));
  if (!isRecord(save) || save.format !== FORMAT) {
    fail('invalid-save', `This is not a save: it lacks "format": "${FORMAT}".`);
  }
  checkVersion(save.version, 'save', 'invalid-save');
  if (save.rules === undefined) fail('invalid-save', 'The save has no "rules".');
  if ((save.seed ?? save.cards ?? save.position) === undefined) {
    fail('invalid-save', 'The save has no "seed", "cards" or "position".');
  }

  const start = within('invalid-save', 'The save has a bad deal.', () => createGame(save as GameOptions));
  const read = (key: string): Action[] =>
    within('invalid-save', `The save has bad "${key}".`, () => parseActions(save[key] as string));
  return replay(start, read('actions'), read('redo'), 'invalid-save');
}
