import type { VariantOptions } from '../index.js';
import type { LogEntry } from './log-line.js';

/** Who plays on a thread, and what. */
export interface Job {
  /** The player, and the rival if there is one. Each has a seat: its place in this list. */
  readonly players: readonly string[];
  readonly variant?: VariantOptions;
  /** Whether each game is wanted as a share code, which takes about as long to write as a quick bot does to play. */
  readonly isLogged?: boolean;
  readonly maxNodes?: number | undefined;
  readonly label?: string;
}

/** The main thread's word that it is about to end this one: at a move's time limit, or when the run stops. */
export const STOP = 'stop';

/** A game that a bot did not finish: its moves, as places in `legalActions`, and why it got no further. */
export interface Stall {
  readonly moves: readonly number[];
  readonly cause: string;
}

/** Some deals, with the stalls already met in the first of them by seat; or one move, in a saved game. */
export type Request =
  | { readonly deals: readonly string[]; readonly stalls: readonly (Stall | undefined)[] }
  | { readonly save: string };

/** There is a reply when the players are loaded, one for each deal, and one for a move. Printing comes at any time. */
export type Reply =
  | { readonly type: 'ready' }
  | { readonly type: 'game'; readonly entry: LogEntry }
  | { readonly type: 'move'; readonly notation: string }
  | { readonly type: 'printed'; readonly stream: 'stdout' | 'stderr'; readonly chunk: Uint8Array };

/** Memory that both threads share, so that a game can still be read when its thread is stuck. */
export enum Pulse {
  /** Goes up as each move begins. */
  Beats,
  /** 1 while a bot is thinking. */
  IsThinking,
  /** 1 once the main thread has given up on the move. A bot that holds its thread would hear of a message too late. */
  IsStopped,
  Seat,
  MoveCount,
  Moves,
  /** A game has at most 176 moves. */
  Size = 181,
}
