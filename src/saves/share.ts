import { DIGITS, fromBase62, toBase62 } from '../base/base62.js';
import { fail } from '../base/errors.js';
import { hashText } from '../base/hash.js';
import { cleanText } from '../base/input.js';
import { splitSeed } from '../cards/seed.js';
import { sameAction } from '../game/actions.js';
import { applyAction } from '../game/apply.js';
import { createGame, type GameOptions } from '../game/create.js';
import { undo } from '../game/history.js';
import { legalActions } from '../game/legality.js';
import { startFrom } from '../game/replay.js';
import type { GameState } from '../game/state.js';
import { admitState } from '../game/validity/admission.js';
import { checkVersion } from '../game/validity/check-version.js';
import { MAX_RESERVES } from '../rules/counts.js';
import { RULES, ruleSets } from '../rules/rules.js';
import { LATEST_VERSION, type Origin, recordOf } from './record.js';

// Browsers and Node both have these functions, but TypeScript's ES2022 library does not declare them.
declare const btoa: (text: string) => string;
declare const atob: (text: string) => string;

// A share code has these parts, in order. Its numbers and digits are in base 62 (0-9, A-Z, a-z).
// - The version: `1`, or `2` followed by one digit for the number of reserves.
// - The rule set's id.
// - The start of the game, which is one of:
//   `n` and a deal number,
//   `m` and a deal number that has the prefix `ms`, written without the prefix, or
//   `j` and the Base64 of JSON that holds the cards or the position.
// - A hyphen, and one digit for each action, including the undone ones. The digit is an index into `legalActions`.
// - A hyphen, and the number of actions that were undone.
// - A hyphen, and the checksum.
const SHAPE = /^(?:1|2(\w))(\d)([nmj])([^\W_]{1,2000})-([^\W_]{0,200})-([^\W_]{1,2})-[^\W_]{4}$/;
const CHECKSUM_LENGTH = 4;
/**
 * The checksum is a 32-bit hash with this many bits dropped. That leaves 23 bits, the most that fit in the checksum's
 * four base-62 digits.
 */
const UNUSED_HASH_BITS = 9;

function packOrigin(origin: Origin): string {
  // The Base64 text is safe in a URL: the characters in this JSON never encode to `+` or `/`.
  if (!('seed' in origin)) return `j${btoa(JSON.stringify(origin)).replaceAll('=', '')}`;
  const { series, number } = splitSeed(origin.seed);
  return (series === 'ms' ? 'm' : 'n') + toBase62(number);
}

function unpackOrigin(kind: string, text: string): GameOptions {
  if (kind !== 'j') return { seed: (kind === 'm' ? 'ms' : '') + fromBase62(text) };
  try {
    const { cards, position } = JSON.parse(atob(text));
    return position ? { position } : { cards: cards ?? '' };
  } catch {
    return failDamaged();
  }
}

function failDamaged(): never {
  fail('code-damaged', 'The share code is damaged or cut short.');
}

function checksum(body: string): string {
  return toBase62(BigInt(hashText(body) >>> UNUSED_HASH_BITS)).padStart(CHECKSUM_LENGTH, '0');
}

/**
 * Encodes a whole game, including its redo list, as letters, digits and `-`, for use in a link. A game from a deal
 * number takes up to about 300 characters. Like a save, the code reveals the order of the stock.
 */
export function formatShareCode(state: GameState): string {
  const { version, rules, reserveCount, origin, actions, redoList } = recordOf(admitState(state));
  let game = createGame({ ...origin, rules, reserveCount });
  let moves = '';
  for (const action of [...actions, ...redoList]) {
    moves += DIGITS[legalActions(game).findIndex((legal) => sameAction(legal, action))];
    game = applyAction(game, action);
  }
  const head = `${version}${version > 1 ? DIGITS[reserveCount] : ''}${RULES[rules].id}`;
  const body = `${head}${packOrigin(origin)}-${moves}-${toBase62(BigInt(redoList.length))}-`;
  return body + checksum(body);
}

/**
 * Whether a word is a share code of any version. Every version starts with a digit and ends with the same kind of
 * checksum.
 */
function isCode(word: string): boolean {
  return /^\d/.test(word) && checksum(word.slice(0, -CHECKSUM_LENGTH)) === word.slice(-CHECKSUM_LENGTH);
}

/** Finds the share code in a message or a link. It tries every word, and accepts the one whose checksum is right. */
function findCode(text: string): string {
  const plain = cleanText(text, 'invalid-share-code')
    .replace(/\p{Pd}|−|%2d/giu, '-')
    .replace(/%[\da-f]{2}/gi, ' ');
  // Also try the text with line breaks or spaces removed, in case they split the code.
  const readings = [plain, plain.replace(/[\r\n][\s>]*/g, ''), plain.replace(/[\s>]/g, '')];
  const words = new Set(readings.flatMap((reading) => reading.match(/[^\W_]+(?:-+[^\W_]+)*/g) ?? []));
  // The code of a game with no actions contains `--`, which some chat programs turn into a single dash.
  const codes = new Set([...words].flatMap((word) => [word, word.replace('-', '--')]).filter(isCode));
  if (codes.size > 1) fail('two-codes', 'The text has more than one share code.');
  return [...codes][0] ?? failDamaged();
}

/**
 * Opens a code from {@link formatShareCode}. The code may be inside a link or a sentence, and may be split by white
 * space.
 *
 * @throws `invalid-share-code` for a bad code, with `details.reason` saying what is wrong. It can also throw
 * `newer-version` or `input-too-large`.
 */
export function parseShareCode(text: string): GameState {
  const code = findCode(text);
  checkVersion(Number(code[0]), LATEST_VERSION, 'share code', 'invalid-share-code');
  const [, reserves, rulesId, kind, origin, moves, undone] = SHAPE.exec(code) ?? failDamaged();
  const rules = ruleSets.find((name) => RULES[name].id === Number(rulesId)) ?? failDamaged();
  const reserveCount = reserves ? DIGITS.indexOf(reserves) : MAX_RESERVES;
  if (fromBase62(undone) > moves.length) failDamaged();

  const options = { ...unpackOrigin(kind, origin), rules, reserveCount };
  let game = startFrom(options, 'invalid-share-code', 'The share code has a bad deal.');
  for (const move of moves)
    game = applyAction(game, legalActions(game)[DIGITS.indexOf(move)] ?? failDamaged());
  for (let count = fromBase62(undone); count > 0n; count--) game = undo(game);
  return game;
}
