import { damagedReportField } from '../../arena/game-report.js';
import { isCount } from '../../base/input.js';
import type { GameReport } from '../../bots.js';
import { isParsedSeed, seedDistance } from '../../cards/seed.js';
import { isGameError, parseShareCode } from '../../index.js';
import type { EndedGame } from '../workers/ended-game.js';

// The format of `simulate --log`: one line of JSON for each deal. A change that an older release would misread
// needs a new version and new fixtures.

const FORMAT = 'royal-rendezvous-log';
/** A line with an unfinished game has this version, and any other has version 1. */
const VERSION = 2;
const OPENING = `{"format":"${FORMAT}"`;

/** What the lines of one run have in common. */
export interface RunKind extends Pick<GameReport, 'label' | 'rules' | 'reserveCount'> {
  /** What the log's player is. The oldest logs do not say. */
  readonly player?: string | undefined;
  /** What the player was when it played this game, if it had been edited. */
  readonly edited?: string;
  /** The first deal of the run's range. Older logs do not say. */
  readonly from?: string;
}

/** One player's game. An unfinished one has only its `actions` and its `draws`. */
export interface LoggedGame extends Omit<EndedGame, 'outcome'> {
  readonly outcome: EndedGame['outcome'] | 'unfinished';
  /** The moves so far, in the notation. */
  readonly actions?: string | undefined;
  /** How often the game has gone on after a fault. */
  readonly continued?: number | undefined;
}

export interface LogEntry extends RunKind, LoggedGame {
  readonly deal: string;
  readonly rival?: LoggedGame;
}

export const isUnfinished = ({ outcome }: LoggedGame): boolean => outcome === 'unfinished';

/** It is ASCII, so a line that is cut short has as many bytes as characters, and a terminal obeys none of it. */
export function formatLine(entry: LogEntry): string {
  const escapeChar = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const version = gamesOf(entry).some(isUnfinished) ? VERSION : 1;
  return `${JSON.stringify({ format: FORMAT, version, ...entry }).replace(/[^ -~]/g, escapeChar)}\n`;
}

/** Whether text that is no whole line could be the start of one, or the zero bytes that a power cut leaves. */
export function isCutShort(text: string): boolean {
  const isMangled = text.startsWith(OPENING) || text.startsWith('\0');
  return OPENING.startsWith(text) || (isMangled && /^[ -~]*$/.test(text.replaceAll('\0', '')));
}

/** A line holds several entries, or parts of them, where logs were joined without a line break. */
export function piecesOf(line: string): string[] {
  const starts = new RegExp(`(?=\\${OPENING})|(?<!\\0)(?=\\0)`);
  return line
    .split(starts)
    .map((piece) => piece.trim())
    .filter(Boolean);
}

/** Whether a game that ended by a fault could go on from its share code. */
function canGoOn({ deal, rules, reserveCount }: LogEntry, { shareCode = '' }: LoggedGame): boolean {
  try {
    const game = parseShareCode(shareCode);
    return game.seed === deal && game.rules === rules && game.reserves.length === reserveCount;
  } catch (error) {
    if (isGameError(error)) return false;
    throw error;
  }
}

function isSound(entry: LogEntry, game: LoggedGame): boolean {
  const { deal, from = deal } = entry;
  const { draws = 0, continued = 0, actions = '' } = game;
  const report = reportOf(entry, deal, isUnfinished(game) ? { outcome: 'undecided' } : game);
  if (damagedReportField(report) || !isParsedSeed(from) || seedDistance(from, deal) < 0) return false;
  return (
    isCount(draws, 0) &&
    isCount(continued, 0) &&
    typeof actions === 'string' &&
    (!game.fault || canGoOn(entry, game))
  );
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
  return isCount(entry.version, 1) && gamesOf(entry).every((game) => isSound(entry, game))
    ? entry
    : 'damaged';
}

/** The player's game of an entry, and the rival's if there is one. */
export function gamesOf(entry: LogEntry): LoggedGame[] {
  const { outcome, cardsPlayed, shareCode, fault, actions, draws, continued, rival } = entry;
  return [{ outcome, cardsPlayed, shareCode, fault, actions, draws, continued }, ...(rival ? [rival] : [])];
}

/** For a game that is not unfinished. */
export function reportOf(
  { label, rules, reserveCount }: RunKind,
  deal: string,
  game: LoggedGame,
): GameReport {
  const { outcome, cardsPlayed, shareCode, fault } = game;
  return {
    deal,
    label,
    rules,
    reserveCount,
    outcome: outcome as GameReport['outcome'],
    ...(cardsPlayed !== undefined && { cardsPlayed }),
    ...(fault && { fault: { deal, ...fault, ...(shareCode && { shareCode }) } }),
  };
}
