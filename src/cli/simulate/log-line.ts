import { damagedReportField } from '../../arena/game-report.js';
import type { GameReport } from '../../bots.js';
import { isGameError, parseShareCode } from '../../index.js';

// The format of `simulate --log`: one line of JSON for each deal. A change that an older release would misread
// needs a new version and new fixtures.

const FORMAT = 'royal-rendezvous-log';
const VERSION = 1;
const OPENING = `{"format":"${FORMAT}"`;

/** What the lines of one run have in common. */
export interface RunKind extends Pick<GameReport, 'label' | 'rules' | 'reserveCount'> {
  /** What the log's player is. The oldest logs do not say. */
  readonly player?: string | undefined;
  /** What the player was when it played this game, if it had been edited. */
  readonly edited?: string;
}

/** One player's game. A solver's has only its outcome. */
export interface LoggedGame {
  readonly outcome: GameReport['outcome'];
  readonly cardsPlayed?: number | undefined;
  /** The game as far as it was played. */
  readonly shareCode?: string | undefined;
  readonly fault?: { readonly step: number; readonly message: string } | undefined;
  /** How often the game has gone on after a fault. */
  readonly continued?: number | undefined;
}

export interface LogEntry extends RunKind, LoggedGame {
  readonly deal: string;
  readonly rival?: LoggedGame;
}

/** It is ASCII, so a line that is cut short has as many bytes as characters, and a terminal obeys none of it. */
export function formatLine(entry: LogEntry): string {
  const escapeChar = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...entry }).replace(/[^ -~]/g, escapeChar)}\n`;
}

/** Whether text that is no whole line could be the start of one. */
export function isCutShort(text: string): boolean {
  return OPENING.startsWith(text) || (text.startsWith(OPENING) && /^[ -~]*$/.test(text));
}

/** A line holds several entries, or parts of them, where logs were joined without a line break. */
export function piecesOf(line: string): string[] {
  const [first, ...rest] = line.split(OPENING);
  return [first, ...rest.map((piece) => OPENING + piece)].map((piece) => piece.trim()).filter(Boolean);
}

/** Whether a game that ended by a fault could go on from its share code. */
function canGoOn(
  { deal, rules, reserveCount }: LogEntry,
  { shareCode = '', continued = 0 }: LoggedGame,
): boolean {
  try {
    const game = parseShareCode(shareCode);
    return (
      game.seed === deal &&
      game.rules === rules &&
      game.reserves.length === reserveCount &&
      Number.isInteger(continued)
    );
  } catch (error) {
    if (isGameError(error)) return false;
    throw error;
  }
}

/** The entry on a line, or what is wrong with it. */
export function parseLine(
  line: string,
): LogEntry | 'not JSON' | 'no game of a log' | 'damaged' | 'of a newer version' {
  let entry: LogEntry & { format?: unknown; version?: unknown };
  try {
    entry = JSON.parse(line);
  } catch {
    return 'not JSON';
  }
  if (entry?.format !== FORMAT) return 'no game of a log';
  if (typeof entry.version === 'number' && entry.version > VERSION) return 'of a newer version';
  const isSound =
    entry.version === VERSION &&
    reportsOf(entry).every((report) => !damagedReportField(report)) &&
    gamesOf(entry).every((game) => !game.fault || canGoOn(entry, game));
  return isSound ? entry : 'damaged';
}

/** The player's game of an entry, and the rival's if there is one. */
export function gamesOf(entry: LogEntry): LoggedGame[] {
  const { outcome, cardsPlayed, shareCode, fault, continued, rival } = entry;
  return [{ outcome, cardsPlayed, shareCode, fault, continued }, ...(rival ? [rival] : [])];
}

export function reportsOf(entry: LogEntry): GameReport[] {
  const { deal, label, rules, reserveCount } = entry;
  return gamesOf(entry).map(({ outcome, cardsPlayed, shareCode, fault }) => ({
    deal,
    label,
    rules,
    reserveCount,
    outcome,
    ...(cardsPlayed !== undefined && { cardsPlayed }),
    ...(fault && {
      fault: { deal, step: fault.step, message: fault.message, ...(shareCode && { shareCode }) },
    }),
  }));
}
