import { fail, within } from '../errors.js';
import { applyAction } from '../game/apply.js';
import { createGame, type GameOptions } from '../game/create.js';
import { playedActions, restart, undo } from '../game/history.js';
import { legalActions } from '../game/legality.js';
import { ruleSets } from '../game/rules.js';
import type { GameState } from '../game/state.js';
import { cleanText, matches } from '../input.js';
import { hashText } from '../random.js';
import { checkVersion, type Origin, originOf } from './record.js';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
// Version, rules, kind of origin and origin; a digit for each action; the number undone; the checksum.
const SHAPE = /^(\d)([0-3])([nmj])([^\W_]{1,2000})-([^\W_]{0,200})-([^\W_]{1,2})-[^\W_]{4}$/;

function toBase62(value: bigint): string {
  return (value < 62n ? '' : toBase62(value / 62n)) + DIGITS[Number(value % 62n)];
}

function fromBase62(text: string): bigint {
  return [...text].reduce((value, char) => value * 62n + BigInt(DIGITS.indexOf(char)), 0n);
}

function packOrigin(origin: Origin): string {
  // Base64 has `+` or `/` only for characters that an origin never holds.
  if (!('seed' in origin)) return `j${btoa(JSON.stringify(origin)).replaceAll('=', '')}`;
  return (origin.seed.startsWith('ms') ? 'm' : 'n') + toBase62(BigInt(origin.seed.replace('ms', '')));
}

function unpackOrigin(kind: string, text: string): GameOptions {
  if (kind !== 'j') return { seed: (kind === 'm' ? 'ms' : '') + fromBase62(text) };
  try {
    const { cards, position } = JSON.parse(atob(text));
    return position ? { position } : { cards: cards ?? '' };
  } catch {
    return damaged();
  }
}

function damaged(): never {
  fail('invalid-share-code', 'The share code is damaged or cut short.');
}

function checksum(body: string): string {
  return toBase62(BigInt(hashText(body) >>> 9)).padStart(4, '0');
}

/**
 * A whole game, redo list included, as letters, digits and `-`, for a link. A game from a deal
 * number takes at most 300 characters. Like a save, it gives away the stock.
 */
export function formatShareCode(state: GameState): string {
  let game = restart(state);
  let moves = '';
  for (const action of [...playedActions(state), ...state.redoList]) {
    moves += DIGITS[legalActions(game).findIndex((legal) => matches(legal, action))];
    game = applyAction(game, action);
  }
  const undone = toBase62(BigInt(state.redoList.length));
  const body = `1${ruleSets.indexOf(state.rules)}${packOrigin(originOf(state))}-${moves}-${undone}-`;
  return body + checksum(body);
}

/**
 * Opens a code from {@link formatShareCode}. White space in it is ignored.
 *
 * @throws `invalid-share-code` with the cause, `newer-version` or `input-too-large`.
 */
export function parseShareCode(text: string): GameState {
  const code = cleanText(text, 'invalid-share-code').replace(/\s/g, '');
  // Every version starts with its number and ends with this checksum.
  if (checksum(code.slice(0, -4)) !== code.slice(-4)) damaged();
  checkVersion(Number(code[0]), 'share code', 'invalid-share-code');
  const [, , rules, kind, origin, moves, undone] = SHAPE.exec(code) ?? damaged();
  if (fromBase62(undone) > moves.length) damaged();

  let game = within('invalid-share-code', 'The share code has a bad deal.', () =>
    createGame({ ...unpackOrigin(kind, origin), rules: ruleSets[Number(rules)] }),
  );
  for (const move of moves) game = applyAction(game, legalActions(game)[DIGITS.indexOf(move)] ?? damaged());
  for (let count = fromBase62(undone); count > 0n; count--) game = undo(game);
  return game;
}
