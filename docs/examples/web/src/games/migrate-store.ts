// Converts the data that older releases of this page stored.
import { type GameState, gameStatus } from 'royal-rendezvous';
import { findDay } from './daily';
import { allMovesOf, EMPTY_LIST, type Entry, endOf, type GameList, gameOf, type Origin } from './list';

function originOf(save: string, game: GameState): Origin {
  const { label } = JSON.parse(save);
  const day = label === 'Daily' && findDay(game.seed ?? '');
  if (day) return { kind: 'Daily', day };
  if (label === 'Shared') return { kind: 'Link', code: '' };
  return { kind: ['Winnable', 'Easy', 'Hard'].includes(label) ? label : 'Any' };
}

function entryOf(save: string, age: number): Entry {
  const entry: Entry = { id: `first-${age}`, origin: { kind: 'Any' }, save };
  const game = gameOf(entry);
  if (!game) return entry;
  const origin = originOf(save, game);
  const status = gameStatus(endOf(game));
  const isOwnEnding = status !== 'playing' && origin.kind !== 'Link';
  return {
    ...entry,
    origin,
    firstTry: `first-deal-${game.seed}`,
    ending: isOwnEnding ? { isWin: status === 'won', time: -age } : undefined,
  };
}

/**
 * Reads the first release's storage: the current game under one key, and the earlier games under another, one save on
 * each line. Those keys are left unchanged.
 */
export function readFirstFormat(): GameList {
  const current = localStorage.getItem('royal-rendezvous');
  const earlier = localStorage.getItem('royal-rendezvous.earlier')?.split('\n') ?? [];
  const games = [current ?? '', ...earlier].filter((save) => save !== '').map(entryOf);
  return games.length > 0 ? { version: 1, games, current: games[0].id, hasSeenTour: true } : EMPTY_LIST;
}

/**
 * Moves an older entry's `automatic` list into its save. The old list may be unsorted, and may have numbers that are
 * out of range.
 */
export function withTurnsInSave({ automatic, ...entry }: Entry & { automatic?: number[] }): Entry {
  const game = Array.isArray(automatic) && gameOf(entry);
  if (!game) return entry;
  const numbers = allMovesOf(game).flatMap((_, at) => (automatic.includes(at + 1) ? at + 1 : []));
  return numbers.length > 0
    ? { ...entry, save: JSON.stringify({ ...JSON.parse(entry.save), automatic: numbers }) }
    : entry;
}
