// A move never wipes out a line that is worth keeping. It starts another try at the game instead.
import { applyAction, type GameState, goToStep, playedActions, saveGame } from 'royal-rendezvous';
import { type Entry, endOf, hasEnding, lineOf, newId, startsWith, withCurrent } from './list';
import { changeList } from './storage';

/** A line of this many undone moves is worth keeping, as is any that reaches the end of the game. */
const LONG_LINE = 10;

interface Try {
  readonly entry: Entry;
  readonly game: GameState;
}

/** Such a game has the moves of a link, and gets none of the player's. */
export const isFriends = ({ origin, firstTry }: Entry): boolean => origin.kind === 'Link' && !firstTry;

export const isWorthKeeping = (game: GameState): boolean =>
  game.redoList.length >= LONG_LINE || hasEnding(game);

export function anotherTry(entry: Entry, game: GameState): Entry {
  const { id, firstTry = id } = entry;
  return { ...entry, id: newId(), save: saveGame(game), cameFrom: id, firstTry, ending: undefined };
}

/** The try that `next` belongs to, when the player has moved there from `game`. */
export function tryFor({ entry, game }: Try, next: GameState): Try {
  const [line, moves] = [lineOf(game), playedActions(next)];
  if (!isFriends(entry)) {
    // Undone moves that are made again leave the rest to be redone.
    if (startsWith(line, moves))
      return { entry, game: goToStep(line.slice(moves.length).reduce(applyAction, next), moves.length) };
    if (!isWorthKeeping(game)) return { entry, game: next };
    changeList((list) => withCurrent(list, { ...entry, save: saveGame(endOf(game)) }));
  }
  return { entry: anotherTry(entry, next), game: next };
}
