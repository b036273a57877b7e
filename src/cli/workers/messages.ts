import {
  applyAction,
  createGame,
  type GameOptions,
  type GameState,
  loadGame,
  parseActions,
} from '../../index.js';
import type { EndedGame, Failure } from './ended-game.js';

/** The first message to a worker: who plays there. */
export interface Setup {
  /** The player, and the rival if there is one. */
  readonly players: readonly string[];
  readonly moveMs: number;
  /** Only `simulate` has these. */
  readonly run?: {
    readonly maxNodes: number | undefined;
    /** Whether each game is wanted as a share code, which takes about as long to write as a quick bot does to play. */
    readonly isLogged: boolean;
  };
}

/** Who a player is. */
export interface Identity {
  /** As it was typed. */
  readonly name: string;
  /** A built-in bot's version, or a hash of the module's own file. */
  readonly code: string;
  /** The `label` that its module exports. */
  readonly label?: string | undefined;
}

/** One player's game, with all that it takes to go on as if it had never stopped. */
export interface Task {
  /** A place in the list of players. */
  readonly player: number;
  /** A deal, or a save. */
  readonly start: GameOptions | string;
  /** The moves since then, in the notation. */
  actions: string;
  /** How many random numbers the bot has drawn. */
  draws: number;
}

export function positionOf({ start, actions }: Task): GameState {
  return parseActions(actions).reduce(
    applyAction,
    typeof start === 'string' ? loadGame(start) : createGame(start),
  );
}

export type Request = { readonly id: number; readonly task: Task; readonly isOneMove: boolean } | 'stop';

export type Reply =
  | { readonly type: 'ready'; readonly identities: readonly Identity[] }
  | { readonly type: 'alive' }
  | { readonly type: 'move'; readonly id: number; readonly action: string; readonly draws: number }
  /** After the one move that was asked for, the game may not have ended. */
  | { readonly type: 'end'; readonly id: number; readonly game: EndedGame | null }
  | { readonly type: 'crash'; readonly failure: Failure };

/** Time limits are counted in ticks, and not read off a clock, so that a suspend is not held against the bot. */
export const TICK_MS = 50;

export function lateness(limitMs: number): string {
  return `The bot gave no answer in ${limitMs} ms, and was stopped. --move-time-ms allows more.`;
}
