// Whose game it is: one list of games, and one pointer into it. Nothing here touches the page or the storage.
import {
  type Action,
  formatActions,
  type GameState,
  gameStatus,
  goToStep,
  loadGame,
  playedActions,
  progress,
} from 'royal-rendezvous';

/** Where a game came from. It never changes, so a friend's game can never become the player's Daily. */
export type Origin =
  | { readonly kind: 'Winnable' | 'Easy' | 'Hard' | 'Any' | 'By number' }
  | { readonly kind: 'Daily'; readonly day: string }
  | { readonly kind: 'Link'; readonly code: string };

export interface Entry {
  readonly id: string;
  readonly origin: Origin;
  /** The deal and the moves, as `saveGame` writes them. */
  readonly save: string;
  /** The game that "Back" leads to. */
  readonly cameFrom?: string;
  /** For another try at a game: the id of the first try. The record counts all of them as one game. */
  readonly firstTry?: string;
  /** Counts the further tries at one game, from 1, so that their names differ. */
  readonly tryNumber?: number;
  /** It is `false` if all the undone moves were taken back with Undo, and not by a jump such as Restart. */
  readonly keepsUndone?: boolean;
  /** For a game that came from a link: whether the player has made every move of it. */
  readonly isOwn?: boolean;
  /** The result that it added to the record. A win after a loss of the same deal `mends` that game's result. */
  readonly ending?: { readonly isWin: boolean; readonly time: number; readonly mends?: string };
}

export interface GameList {
  readonly version: 1;
  /** The latest first. No game with a move ever leaves it. */
  readonly games: readonly Entry[];
  readonly current: string | null;
  readonly hasSeenTour: boolean;
  /** Safe cards go up by themselves, unless this is set. */
  readonly isManual?: boolean;
}

export const EMPTY_LIST: GameList = { version: 1, games: [], current: null, hasSeenTour: false };

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** An entry's game, or `null` if its save is damaged. */
export function gameOf(entry: Entry | undefined): GameState | null {
  try {
    return entry ? loadGame(entry.save) : null;
  } catch {
    return null;
  }
}

/** The game with all its undone moves played again. */
export const endOf = (game: GameState): GameState =>
  goToStep(game, progress(game).steps + game.redoList.length);

export const hasEnding = (game: GameState): boolean => gameStatus(endOf(game)) !== 'playing';

/** Every move of a game, the undone ones too. */
export const lineOf = (game: GameState): Action[] => [...playedActions(game), ...game.redoList];

export const startsWith = (line: readonly Action[], moves: readonly Action[]): boolean =>
  formatActions(line.slice(0, moves.length)) === formatActions(moves);

/** Puts a game at the front of the list, and points to it. */
export function withCurrent(list: GameList, entry: Entry): GameList {
  return { ...list, games: [entry, ...list.games.filter(({ id }) => id !== entry.id)], current: entry.id };
}
