import type { VariantOptions } from '../index.js';
import type { LoggedGame } from './simulate/log-line.js';

/** Who a player is. */
export interface Identity {
  /** As it was typed. */
  readonly name: string;
  /** What plays: a built-in bot's version, or a hash of a module's contents. */
  readonly code: string;
  /** The `label` that its module exports. */
  readonly label?: string | undefined;
}

/** Who plays on a thread, and what. */
export interface Job {
  /** The player, and the rival if there is one. Each has a seat: its place in this list. */
  readonly players: readonly string[];
  /** How many games may be in flight on the thread. Each has a lane: a number below this. */
  readonly lanes: number;
  /** Only `simulate` has these. */
  readonly run?: {
    readonly variant: VariantOptions;
    readonly maxNodes: number | undefined;
    /** Whether each game is wanted as a share code, which takes about as long to write as a quick bot does to play. */
    readonly isLogged: boolean;
  };
}

/** One player's game of one deal, from its start or from where it was left. */
export interface GameTask {
  readonly seat: number;
  readonly deal: string;
  readonly shareCode?: string | undefined;
  /** How often the game has gone on after a fault, this time included. */
  readonly continued?: number | undefined;
}

/** A whole game, or one move in a saved game. */
export type Task = GameTask | { readonly save: string };
/** The game, or the move in the notation. Where no move was made, the reason. */
export type Answer = { readonly game: LoggedGame } | { readonly move: string } | { readonly failure: string };

export type Request =
  | { readonly lane: number; readonly task: Task }
  /** The move that began at this beat is no longer wanted. */
  | { readonly lane: number; readonly beat: number; readonly why: string };

export type Reply =
  | { readonly type: 'ready'; readonly identities: readonly Identity[] }
  | { readonly type: 'answer'; readonly lane: number; readonly answer: Answer }
  | { readonly type: 'printed'; readonly stream: 'stdout' | 'stderr'; readonly chunk: Uint8Array };

/** A lane's part of the memory that both threads share, so that its game can still be read when the thread is stuck. */
export enum Pulse {
  /** Goes up as each move begins and as it ends, so it is odd while the bot thinks. */
  Beat,
  /** The moves that the task has made so far, as places in `legalActions`. */
  MoveCount,
  Moves,
  /** A game has at most 176 moves. */
  Size = 178,
}

export function pulseOf(memory: SharedArrayBuffer, lane: number): Int32Array {
  return new Int32Array(memory, lane * Pulse.Size * Int32Array.BYTES_PER_ELEMENT, Pulse.Size);
}

export function isThinking(pulse: Int32Array): boolean {
  return pulse[Pulse.Beat] % 2 === 1;
}
