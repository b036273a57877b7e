import type { ArenaResult } from '../bots/index.js';
import type { VariantOptions } from '../index.js';

/** Who plays on a thread, and what. */
export interface Job {
  /** The player, and the rival if there is one. Each has a seat: its place in this list. */
  readonly players: readonly string[];
  readonly variant?: VariantOptions;
  readonly from?: string | undefined;
  readonly maxNodes?: number | undefined;
  readonly label?: string;
}

/** A game that a bot did not finish: its moves, as places in `legalActions`, and why it got no further. */
export interface Stall {
  readonly moves: readonly number[];
  readonly cause: string;
}

/** A range of deals, with the stalls already met in the first of them by seat; or one move, in a saved game. */
export type Request =
  | { readonly skip: number; readonly count: number; readonly stalls: readonly (Stall | undefined)[] }
  | { readonly save: string };

/** There is a reply when the players are loaded, one for each deal, and one for a move. Printing comes at any time. */
export type Reply =
  | { readonly type: 'ready' }
  | { readonly type: 'result'; readonly result: ArenaResult }
  | { readonly type: 'move'; readonly notation: string }
  | { readonly type: 'printed'; readonly stream: 'stdout' | 'stderr'; readonly chunk: Uint8Array };

/** Memory that both threads share, so that a game can still be read when its thread is stuck. */
export enum Pulse {
  /** Goes up as each move begins. */
  Beats,
  /** 1 while a bot is thinking. */
  IsThinking,
  Seat,
  MoveCount,
  Moves,
  /** A game has at most 176 moves. */
  Size = 180,
}
