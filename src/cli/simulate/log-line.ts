// The text format of `simulate --log`: one JSON object per line, with the games of one deal. Each line is written in
// the oldest version that can express it, so that older releases can read as much as possible:
//
// - Version 1 has finished games.
// - Version 2 adds games that were stopped, with the outcome `unfinished`.
// - Version 3 adds faults that leave a game undecided. In versions 1 and 2 a fault was logged as a loss, and
//   `migrate-log.ts` converts those lines.

import { damagedReportField } from '../../arena/game-report.js';
import { isCount } from '../../base/input.js';
import type { GameRecord } from '../workers/game-record.js';
import { canContinue, gamesOf, type LogEntry, toEnding } from './log-entry.js';
import { migrateEntry } from './migrate-log.js';

const FORMAT = 'royal-rendezvous-log';
const VERSION = { finished: 1, unfinished: 2, faults: 3 };
const OPENING = `{"format":"${FORMAT}"`;
/**
 * Matches the places where `piecesOf` splits a line: before the start of each entry, and before each sequence of zero
 * bytes. A power cut can leave zero bytes in a file.
 */
const PIECE_START = new RegExp(`(?=\\${OPENING})|(?<!\\0)(?=\\0)`);

/**
 * Formats an entry as one line. Non-ASCII characters are escaped, so that an interrupted write cannot end in the middle
 * of a character. `closeOpenLine` relies on this: to remove an incomplete line, it computes the line's length in bytes
 * from the decoded text.
 */
export function formatLine(entry: LogEntry): string {
  const games = gamesOf(entry);
  let version = games.some(canContinue) ? VERSION.unfinished : VERSION.finished;
  if (games.some((game) => game.fault || (canContinue(game) && game.shareCode))) version = VERSION.faults;
  const escapeChar = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify({ format: FORMAT, version, ...entry }).replace(/[^ -~]/g, escapeChar)}\n`;
}

/**
 * Whether invalid JSON looks like an interrupted write: the beginning of an entry, or the zero bytes that a power cut
 * can leave.
 */
export function isCutShort(text: string): boolean {
  const isMangled = text.startsWith(OPENING) || text.startsWith('\0');
  return OPENING.startsWith(text) || (isMangled && /^[ -~]*$/.test(text.replaceAll('\0', '')));
}

/**
 * Splits a line of text into the texts of its entries. A line can hold several entries if logs were concatenated
 * without a line break between them.
 */
export function piecesOf(text: string): string[] {
  return text
    .split(PIECE_START)
    .map((piece) => piece.trim())
    .filter(Boolean);
}

/** Checks the types and ranges of a logged game's fields. It does not replay the moves, which `checkPosition` does. */
function isWellFormed(entry: LogEntry, game: GameRecord): boolean {
  const { draws = 0, continued = 0, actions = '', fault, shareCode } = game;
  const hasPosition = typeof actions === 'string' && (!fault || typeof shareCode === 'string');
  const hasCounts = isCount(draws, 0) && isCount(continued, 0);
  const { deal, label, rules, reserveCount } = entry;
  const report = { label, rules, reserveCount, ...toEnding(deal, game) };
  return hasPosition && hasCounts && !damagedReportField(report);
}

/** Parses one entry of a log. If the text is not a valid entry, it returns a phrase that says why. */
export function parseLine(
  text: string,
): LogEntry | 'not JSON' | 'not a log entry' | 'damaged' | 'from a newer version' {
  let stored: LogEntry & { format?: unknown; version?: unknown };
  try {
    stored = JSON.parse(text);
  } catch {
    return 'not JSON';
  }
  if (stored?.format !== FORMAT) return 'not a log entry';
  if (!isCount(stored.version, 1) || typeof stored.label !== 'string') return 'damaged';
  if (stored.version > VERSION.faults) return 'from a newer version';
  const entry = stored.version < VERSION.faults ? migrateEntry(stored) : stored;
  return gamesOf(entry).every((game) => isWellFormed(entry, game)) ? entry : 'damaged';
}
