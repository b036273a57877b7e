// A move never wipes out a line that is worth keeping. It starts another try at the game instead.
import { type GameState, goToStep, playedActions, progress, saveGame } from 'royal-rendezvous';
import { type Entry, endOf, gameOf, hasEnding, lineOf, newId, startsWith, withCurrent } from './list';
import { changeList } from './storage';

/** A line of this many undone moves is worth keeping, as is any that reaches the end of the game. */
const LONG_LINE = 10;

interface Try {
  readonly entry: Entry;
  readonly game: GameState;
}

/** Such a game has the moves of a link, and never any of the player's. */
export const isFriends = ({ origin, firstTry }: Entry): boolean => origin.kind === 'Link' && !firstTry;

export function anotherTry(entry: Entry, game: GameState): Entry {
  const { id, firstTry = id } = entry;
  return { ...entry, id: newId(), save: saveGame(game), cameFrom: id, firstTry, ending: undefined };
}

/** The try that `next` belongs to, when the player has moved there from `game`. */
export function tryFor({ entry, game }: Try, next: GameState): Try {
  const moves = playedActions(next);
  const follow = (each: GameState): GameState => goToStep(each, progress(next).steps);
  if (!isFriends(entry)) {
    if (startsWith(lineOf(game), moves)) return { entry, game: follow(game) };
    if (game.redoList.length < LONG_LINE && !hasEnding(game)) return { entry, game: next };
  }

  const left = isFriends(entry) ? entry : { ...entry, save: saveGame(endOf(game)) };
  const { games } = changeList((list) => withCurrent(list, left));
  // The same moves are the same try, however often they are made.
  for (const earlier of games.filter(({ cameFrom, firstTry }) => firstTry && cameFrom === entry.id)) {
    const tried = gameOf(earlier);
    if (tried && startsWith(lineOf(tried), moves)) return { entry: earlier, game: follow(tried) };
  }
  return { entry: anotherTry(entry, next), game: next };
}
