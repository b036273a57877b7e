// The format of `simulate --log`: one JSON object to a line, each with the games of one deal. A line is written in the
// oldest version that can hold it, so that an older release reads what it can and refuses the rest:
//
// - Version 1 holds finished games.
// - Version 2 also holds games that were stopped, with the outcome `unfinished`.
// - Version 3 also holds faults, and games that were stopped again after a fault. The older versions have faults too,
//   but with another meaning, so `migrate-log.ts` converts those.

import { damagedReportField } from '../../arena/game-report.js';
import { isCount } from '../../base/input.js';
import type { GameRecord } from '../workers/game-record.js';
import { canContinue, gamesOf, type LogEntry, toEnding } from './log-entry.js';
import { migrateEntry } from './migrate-log.js';

const FORMAT = 'royal-rendezvous-log';
const VERSION = { finished: 1, unfinished: 2, faults: 3 };
const OPENING = `{"format":"${FORMAT}"`;
/** Matches just before each opening of an entry, and just before each run of zero bytes. */
const PIECE_START = new RegExp(`(?=\\${OPENING})|(?<!\\0)(?=\\0)`);

/** The text is ASCII, so a line that is cut short has as many bytes as characters, and holds no terminal escapes. */
export function formatLine(entry: LogEntry): string {
  const games = gamesOf(entry);
  let version = games.some(canContinue) ? VERSION.unfinished : VERSION.finished;
  if (games.some((game) => game.fault || (canContinue(game) && game.shareCode))) version = VERSION.faults;
  const escapeChar = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify({ format: FORMAT, version, ...entry }).replace(/[^ -~]/g, escapeChar)}\n`;
}

/** Whether text that is not valid JSON is the start of a line, or the zero bytes that a power cut leaves. */
export function isCutShort(text: string): boolean {
  const isMangled = text.startsWith(OPENING) || text.startsWith('\0');
  return OPENING.startsWith(text) || (isMangled && /^[ -~]*$/.test(text.replaceAll('\0', '')));
}

/** Splits a line of text into entries. It has several if logs were concatenated without a line break between them. */
export function piecesOf(text: string): string[] {
  return text
    .split(PIECE_START)
    .map((piece) => piece.trim())
    .filter(Boolean);
}

/** Checks the types and ranges of a game's fields. Its moves are checked only when it is to be continued. */
function isWellFormed(entry: LogEntry, game: GameRecord): boolean {
  const { draws = 0, continued = 0, actions = '', fault, shareCode } = game;
  const hasPosition = typeof actions === 'string' && (!fault || typeof shareCode === 'string');
  const hasCounts = isCount(draws, 0) && isCount(continued, 0);
  const { deal, label, rules, reserveCount } = entry;
  const report = { label, rules, reserveCount, ...toEnding(deal, game) };
  return hasPosition && hasCounts && !damagedReportField(report);
}

/** Returns the entry in a piece of text, or else words for what is wrong with the text. */
export function parseLine(
  text: string,
): LogEntry | 'not JSON' | 'no game of a log' | 'damaged' | 'of a newer version' {
  let stored: LogEntry & { format?: unknown; version?: unknown };
  try {
    stored = JSON.parse(text);
  } catch {
    return 'not JSON';
  }
  if (stored?.format !== FORMAT) return 'no game of a log';
  if (!isCount(stored.version, 1) || typeof stored.label !== 'string') return 'damaged';
  if (stored.version > VERSION.faults) return 'of a newer version';
  const entry = stored.version < VERSION.faults ? migrateEntry(stored) : stored;
  return gamesOf(entry).every((game) => isWellFormed(entry, game)) ? entry : 'damaged';
}
