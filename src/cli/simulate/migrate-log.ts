// Converts the lines that older releases wrote in a log of `simulate`. No other file needs to know about them.

import type { GameRecord } from '../workers/game-record.js';
import { type LogEntry, UNPLAYED } from './log-entry.js';

/**
 * Older releases logged every fault as a loss, and then continued that game on resume, so today it is undecided. They
 * could also log a fault on a game that had just been won. That fault is dropped.
 */
function migrateGame<Game extends GameRecord>(game: Game): Game {
  if (!game.fault) return game;
  if (game.outcome === 'won') return { ...game, fault: undefined };
  return game.outcome === 'lost' ? { ...game, outcome: 'undecided' } : game;
}

/** Converts an entry of version 1 or 2. */
export function migrateEntry(entry: LogEntry): LogEntry {
  if (!entry.rival) return migrateGame(entry);
  // Older releases did not store the player's own name. They made the label by putting " against RIVAL" after it.
  const { name = entry.label.replace(/^(.*) against .*$/s, '$1') } = entry;
  return { ...migrateGame(entry), name, rival: migrateGame(entry.rival) };
}

/**
 * One release let a run with no rival add lines to a log that has a rival, and the other way round. The log's first
 * entry decides. A missing rival has yet to play, and an extra rival is ignored.
 */
export function withRivalAsIn(first: LogEntry, entry: LogEntry): LogEntry {
  if (Boolean(first.rival) === Boolean(entry.rival)) return entry;
  return { ...entry, rival: first.rival && UNPLAYED };
}
