// The messages between the command and its worker processes.

import { applyAction, createGame, type GameState, parseActions, parseShareCode } from '../../index.js';
import type { Failure, GameRecord } from './game-record.js';

/** The settings of a worker. */
export interface Setup {
  /** The name or the path of the player, and of the rival if there is one. */
  readonly players: readonly string[];
  /** The time limit for each move, in milliseconds. It applies only to the user's own bots. */
  readonly moveMs: number;
  /**
   * The settings for `simulate`. They are absent for `play --bot`, where the worker waits for a `next` message after
   * each move.
   */
  readonly run?: {
    readonly maxNodes: number | undefined;
    /**
     * Whether the run writes a log. If so, the worker makes a share code for every finished game, to store in the log.
     * Otherwise it skips that work, which would halve a fast bot's speed.
     */
    readonly isLogged: boolean;
  };
}

/** The name and the version of a loaded player. */
export interface Identity {
  /**
   * The name to show for the player. It is the `label` that the user's bot module exports, if there is one. Otherwise
   * it is the name or path that the user typed.
   */
  readonly name: string;
  /**
   * Identifies the version of the player's source code. For a built-in bot, it is the name and the version number, such
   * as `greedy 1`. For the user's bot, it has a hash of the module's file, and the module's `label` if there is one.
   */
  readonly code: string;
}

/** One game to play or to continue. It starts from its share code if it has one, and otherwise from `deal`. */
export interface Task extends Pick<GameRecord, 'shareCode' | 'actions' | 'draws'> {
  /** An index into `Setup.players`. */
  readonly player: number;
  readonly deal?: Parameters<typeof createGame>[0];
}

export function positionOf({ deal, shareCode, actions = '' }: Omit<Task, 'player'>): GameState {
  return parseActions(actions).reduce(applyAction, shareCode ? parseShareCode(shareCode) : createGame(deal));
}

/** A message to a worker. */
export type Request =
  | { readonly type: 'load'; readonly setup: Setup; readonly commandPid: number }
  | { readonly type: 'play'; readonly id: number; readonly task: Task }
  | { readonly type: 'next' | 'stop' };

/** A message from a worker. */
export type Reply =
  | { readonly type: 'ready'; readonly identities: readonly Identity[] }
  | { readonly type: 'move'; readonly id: number; readonly action: string; readonly draws: number }
  | { readonly type: 'end'; readonly id: number; readonly game: GameRecord }
  | { readonly type: 'crash'; readonly failure: Failure };
