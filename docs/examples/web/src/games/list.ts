// The stored list of the player's games, and pure functions on it. Nothing here touches the page or the storage.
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

/**
 * How a game was started. A game's origin never changes, so a shared game can never count as the player's daily deal.
 */
export type Origin =
  | { readonly kind: 'Winnable' | 'Easy' | 'Hard' | 'Any' | 'By number' }
  | { readonly kind: 'Daily'; readonly day: string }
  | { readonly kind: 'Link'; readonly code: string };

export interface Entry {
  readonly id: string;
  readonly origin: Origin;
  /** The deal and the moves, as `saveGame` writes them. */
  readonly save: string;
  /** The id of the game that was on the table before this one. The "Back to" button returns to it. */
  readonly cameFrom?: string;
  /** If this is a retry of a game: the id of the first try. The record counts all the tries as one game. */
  readonly firstTry?: string;
  /** The number of this retry, counted from 1. It makes the names of the tries differ. */
  readonly tryNumber?: number;
  /**
   * `false` if the moves on the redo list were all undone with Undo, so that a new move may erase them. See `tries.ts`.
   */
  readonly keepsUndone?: boolean;
  /** For a game that came from a link: whether the player has made every move of it. */
  readonly isOwn?: boolean;
  /**
   * The result that this game added to the record. If it won a deal that was lost earlier, `mends` identifies that
   * earlier game.
   */
  readonly ending?: { readonly isWin: boolean; readonly time: number; readonly mends?: string };
}

export interface GameList {
  readonly version: 1;
  /** All games, most recent first. A game that has any move is never removed. */
  readonly games: readonly Entry[];
  readonly current: string | null;
  readonly hasSeenTour: boolean;
  /** If set, safe cards are not played automatically. */
  readonly isManual?: boolean;
}

export const EMPTY_LIST: GameList = { version: 1, games: [], current: null, hasSeenTour: false };

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Loads an entry's game. Returns `null` if its save is damaged. */
export function gameOf(entry: Entry | undefined): GameState | null {
  try {
    return entry ? loadGame(entry.save) : null;
  } catch {
    return null;
  }
}

/** The game with all its undone moves redone. */
export const endOf = (game: GameState): GameState =>
  goToStep(game, progress(game).steps + game.redoList.length);

export const hasEnding = (game: GameState): boolean => gameStatus(endOf(game)) !== 'playing';

/** All the moves of a game, including the undone ones. */
export const allMovesOf = (game: GameState): Action[] => [...playedActions(game), ...game.redoList];

export const startsWith = (line: readonly Action[], moves: readonly Action[]): boolean =>
  formatActions(line.slice(0, moves.length)) === formatActions(moves);

/** Moves an entry to the front of the list, and makes it the current game. */
export function withCurrent(list: GameList, entry: Entry): GameList {
  return { ...list, games: [entry, ...list.games.filter(({ id }) => id !== entry.id)], current: entry.id };
}
