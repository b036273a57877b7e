// Converts log lines from older releases to the current format, as they are read.

import type { GameRecord } from '../workers/game-record.js';
import { type LogEntry, UNPLAYED } from './log-entry.js';

/**
 * Older releases logged a game with a fault as lost, but continued it on resume, so it now counts as undecided. They
 * could also log a fault for a game that was won, and that fault is dropped.
 */
function migrateGame<Game extends GameRecord>(game: Game): Game {
  if (!game.fault) return game;
  if (game.outcome === 'won') return { ...game, fault: undefined };
  return game.outcome === 'lost' ? { ...game, outcome: 'undecided' } : game;
}

/** Converts an entry of version 1 or 2. */
export function migrateEntry(entry: LogEntry): LogEntry {
  if (!entry.rival) return migrateGame(entry);
  // Older releases did not store `name`, so recover it by removing " against RIVAL" from the end of the label.
  const { name = entry.label.replace(/^(.*) against .*$/s, '$1') } = entry;
  return { ...migrateGame(entry), name, rival: migrateGame(entry.rival) };
}

/**
 * Gives `entry` a rival only if the log's first entry has one. This is needed because an older release could mix lines
 * with and without a rival in one log. A missing rival's game is added as unplayed, and an extra one is dropped.
 */
export function withRivalAsIn(first: LogEntry, entry: LogEntry): LogEntry {
  if (Boolean(first.rival) === Boolean(entry.rival)) return entry;
  return { ...entry, rival: first.rival && UNPLAYED };
}
