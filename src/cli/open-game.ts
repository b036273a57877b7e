import { existsSync } from 'node:fs';
import { createGame, describeRules, type GameState, loadGame, parseShareCode } from '../index.js';
import { refuse } from './exit.js';
import { readText } from './files.js';
import { type Flags, nameVariant, readVariantFlags } from './flags.js';

/** Digits and punctuation. Whether they make a deal number is for `createGame` to say. */
const NUMBER = /^\s*#?\s*(ms)?[^\p{L}/]*$/iu;
/** A share code has a run of letters and digits, two dashes or a long one, and later a checksum. */
const SHARE_CODE = /\d[nmj]\w{1,2000}(\p{Pd}|%2d)|:\/\//iu;
const PATH = /[\\/]|\.\p{L}+$/u;

function readGame(text: string, flags: Flags): GameState {
  if (text.includes('"royal-rendezvous-log"'))
    refuse('That is a log of simulate, with many games. Name one by the shareCode on its line.');
  if (text.includes('{') || text.trim() === '') return loadGame(text);
  return NUMBER.test(text) ? createGame({ seed: text, ...readVariantFlags(flags) }) : parseShareCode(text);
}

/** Whether a game has the rules and reserves that the flags ask for, if they ask. */
export function fitsFlags(game: GameState, flags: Flags): boolean {
  const { rules = game.rules, reserveCount = game.reserves.length } = readVariantFlags(flags);
  return describeRules(rules).rules === game.rules && reserveCount === game.reserves.length;
}

/** Whether an operand is a deal number, and not a game that has its own rules and moves. */
export function isDealNumber(operand: string): boolean {
  return operand !== '-' && NUMBER.test(operand);
}

/** The game that an operand names: a deal number, a share code or link, a file, or `-` for standard input. */
export async function openGame(operand: string, flags: Flags, prefersFile = false): Promise<GameState> {
  const isThere = operand === '-' || (existsSync(operand) && (prefersFile || !isDealNumber(operand)));
  let game: GameState;
  if (isThere) game = readGame(await readText(operand), flags);
  else if (SHARE_CODE.test(operand)) game = parseShareCode(operand);
  else if (PATH.test(operand)) game = loadGame(await readText(operand));
  else game = createGame({ seed: operand, ...readVariantFlags(flags) });
  if (fitsFlags(game, flags)) return game;
  return refuse(
    `That game has ${nameVariant(game.rules, game.reserves.length)}. Leave out --rules and --reserves.`,
  );
}
