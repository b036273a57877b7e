// A new move after going back would erase the undone moves. If they are worth keeping, it starts another try instead.
import { applyAction, type GameState, goToStep, playedActions, saveGame } from 'royal-rendezvous';
import { type Entry, endOf, hasEnding, lineOf, newId, startsWith, withCurrent } from './list';
import { changeList, readList } from './storage';

interface Try {
  readonly entry: Entry;
  readonly game: GameState;
}

/** Such a game has the moves of a link, and gets none of the player's. */
export const isFriends = ({ origin, firstTry }: Entry): boolean => origin.kind === 'Link' && !firstTry;

/** Only moves that were taken back with Undo alone may be erased, and not even those if they finished the game. */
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

/** The try that `next` belongs to, when the player has moved there from `game`. */
export function tryFor({ entry, game }: Try, next: GameState): Try {
  const [line, moves] = [lineOf(game), playedActions(next)];
  if (!isFriends(entry)) {
    // Undone moves that are made again leave the rest to be redone.
    if (startsWith(line, moves))
      return { entry, game: goToStep(line.slice(moves.length).reduce(applyAction, next), moves.length) };
    if (!isWorthKeeping({ entry, game })) return { entry, game: next };
    changeList((list) => withCurrent(list, { ...entry, save: saveGame(endOf(game)) }));
  }
  return { entry: anotherTry(entry, next), game: next };
}
