// Converts log lines from older releases to the current format, as they are read.

import type { GameRecord } from '../workers/game-record.js';
import { type LogEntry, UNPLAYED } from './log-entry.js';

/**
 * Converts a game from a log of version 1 or 2. Only a game with a fault changes:
 *
 * - If it was logged as lost, it becomes undecided. Older releases did not treat such a loss as final, and continued
 *   the game when the run was resumed.
 * - If it was logged as won, the fault is dropped.
 */
function migrateGame<Game extends GameRecord>(game: Game): Game {
  if (!game.fault) return game;
  if (game.outcome === 'won') return { ...game, fault: undefined };
  return game.outcome === 'lost' ? { ...game, outcome: 'undecided' } : game;
}

/** Converts an entry from version 1 or 2 of the log format to the current version. */
export function migrateEntry(entry: LogEntry): LogEntry {
  if (!entry.rival) return migrateGame(entry);
  // Older releases did not store `name`, so recover it by removing " against RIVAL" from the end of the label.
  const { name = entry.label.replace(/^(.*) against .*$/s, '$1') } = entry;
  return { ...migrateGame(entry), name, rival: migrateGame(entry.rival) };
}

/**
 * Makes `entry` agree with the log's first entry on whether there is a rival. An older release could mix entries with
 * and without a rival in one log.
 *
 * - If only `first` has a rival, `entry` gets an unplayed game for the rival.
 * - If only `entry` has a rival, the rival's game is dropped.
 */
export function withRivalAsIn(first: LogEntry, entry: LogEntry): LogEntry {
  if (Boolean(first.rival) === Boolean(entry.rival)) return entry;
  return { ...entry, rival: first.rival && UNPLAYED };
}
