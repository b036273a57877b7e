import { existsSync } from 'node:fs';
import { createGame, describeRules, type GameState, loadGame, parseShareCode } from '../index.js';
import { failUsage } from './exit.js';
import { readText } from './files.js';
import { type Flags, nameVariant, readVariantFlags } from './flags.js';

/**
 * Matches text that might be a deal number: it has no slash, and no letters except the optional prefix `ms`.
 * `createGame` then validates it.
 */
const NUMBER = /^\s*#?\s*(ms)?[^\p{L}/]*$/iu;
/** Matches text that looks like a share code or a link. `parseShareCode` then validates it. */
const SHARE_CODE = /\d[nmj]\w{1,2000}(\p{Pd}|%2d)|:\/\//iu;
const PATH = /[\\/]|\.\p{L}+$/u;

function readGame(text: string, flags: Flags): GameState {
  if (text.includes('"royal-rendezvous-log"'))
    failUsage('That is a log of simulate, with many games. Name one by the shareCode on its line.');
  if (text.includes('{') || text.trim() === '') return loadGame(text);
  return NUMBER.test(text) ? createGame({ seed: text, ...readVariantFlags(flags) }) : parseShareCode(text);
}

/** Whether a game matches the `--rules` and `--reserves` options. An option that was not given matches anything. */
export function fitsFlags(game: GameState, flags: Flags): boolean {
  const { rules = game.rules, reserveCount = game.reserves.length } = readVariantFlags(flags);
  return describeRules(rules).rules === game.rules && reserveCount === game.reserves.length;
}

/** Whether a command-line argument looks like a deal number, rather than a file, a share code or `-`. */
export function isDealNumber(operand: string): boolean {
  return operand !== '-' && NUMBER.test(operand);
}

/**
 * Opens the game that a command-line argument names. The argument is a deal number, a share code or link, a file, or
 * `-` for standard input.
 */
export async function openGame(operand: string, flags: Flags, prefersFile = false): Promise<GameState> {
  const isThere = operand === '-' || (existsSync(operand) && (prefersFile || !isDealNumber(operand)));
  let game: GameState;
  if (isThere) game = readGame(await readText(operand), flags);
  else if (SHARE_CODE.test(operand)) game = parseShareCode(operand);
  else if (PATH.test(operand)) game = loadGame(await readText(operand));
  else game = createGame({ seed: operand, ...readVariantFlags(flags) });
  if (fitsFlags(game, flags)) return game;
  return failUsage(
    `That game has ${nameVariant(game.rules, game.reserves.length)}. Leave out --rules and --reserves.`,
  );
}
