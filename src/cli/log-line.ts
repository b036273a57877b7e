import type { GameReport } from '../bots.js';
import { isParsedSeed } from '../cards/seed.js';
import { type RuleSet, ruleSets } from '../index.js';
import type { RunKind } from './game-table.js';

// The format of `simulate --log`: one line of JSON for each deal. A change needs a new version and new fixtures.

const FORMAT = 'royal-rendezvous-log';
const VERSION = 1;
const OPENING = `{"format":"${FORMAT}"`;
const MOST_CARDS = 92;

/** One player's game. A solver's has only its outcome. */
export interface LoggedGame {
  readonly outcome: GameReport['outcome'];
  readonly cardsPlayed?: number;
  /** The game as far as it was played. */
  readonly shareCode?: string;
  readonly fault?: { readonly step: number; readonly message: string };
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

function isGame(game: LoggedGame | null): boolean {
  const { outcome = '', cardsPlayed = 0, fault } = game ?? {};
  return (
    ['won', 'lost', 'undecided'].includes(outcome) &&
    Number.isInteger(cardsPlayed) &&
    cardsPlayed >= 0 &&
    cardsPlayed <= MOST_CARDS &&
    (fault === undefined ||
      (outcome === 'lost' && Number.isInteger(fault?.step) && typeof fault.message === 'string'))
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
  const isSound =
    entry.version === VERSION &&
    typeof entry.label === 'string' &&
    ruleSets.includes(entry.rules as RuleSet) &&
    Number.isInteger(entry.reserveCount) &&
    isParsedSeed(entry.deal) &&
    isGame(entry) &&
    (entry.rival === undefined || isGame(entry.rival));
  return isSound ? entry : 'damaged';
}

/** The player's game of an entry, and the rival's if there is one. */
export function reportsOf(entry: LogEntry): GameReport[] {
  const { deal, label, rules, reserveCount } = entry;
  return (entry.rival ? [entry, entry.rival] : [entry]).map(({ outcome, cardsPlayed, shareCode, fault }) => ({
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
