// A new move after going back would erase the undone moves. If those are worth keeping, the new move starts a separate
// game in the list instead, called a try.
import { applyAction, type GameState, goToStep, playedActions, saveGame } from 'royal-rendezvous';
import { allMovesOf, type Entry, endOf, hasEnding, newId, startsWith, withCurrent } from './list';
import { changeList, readList } from './storage';

interface Try {
  readonly entry: Entry;
  readonly game: GameState;
}

/** Whether an entry is a game exactly as someone shared it. The player's own moves go into a new try. */
export const isShared = ({ origin, firstTry }: Entry): boolean => origin.kind === 'Link' && !firstTry;

/**
 * Whether the undone moves must be kept. They may be erased only if they were undone with Undo and did not finish the
 * game.
 */
export const isWorthKeeping = ({ entry, game }: Try): boolean =>
  game.redoList.length > 0 && (entry.keepsUndone !== false || hasEnding(game));

export function anotherTry(entry: Entry, game: GameState): Entry {
  const { id, firstTry = id } = entry;
  const others = readList().games.filter((each) => each.firstTry === firstTry && each.cameFrom);
  const tryNumber = 1 + Math.max(0, ...others.map((each) => each.tryNumber ?? 1));
  return {
    ...entry,
    id: newId(),
    save: saveGame(game),
    cameFrom: id,
    firstTry,
    tryNumber,
    ending: undefined,
  };
}

/** Decides which entry a new position belongs to, after the player has moved from `game` to `next`. */
export function tryFor({ entry, game }: Try, next: GameState): Try {
  const [line, moves] = [allMovesOf(game), playedActions(next)];
  if (!isShared(entry)) {
    // If the player repeats the undone moves, keep the remaining ones on the redo list.
    if (startsWith(line, moves))
      return { entry, game: goToStep(line.slice(moves.length).reduce(applyAction, next), moves.length) };
    if (!isWorthKeeping({ entry, game })) return { entry, game: next };
    changeList((list) => withCurrent(list, { ...entry, save: saveGame(endOf(game)) }));
  }
  return { entry: anotherTry(entry, next), game: next };
}
