import type { Signal } from '../base/host.js';
import { refuseType } from '../base/input.js';
import type { Random } from '../base/random.js';
import type { Action } from '../game/actions.js';
import type { Bot } from '../game/bot.js';
import type { GameState, PlayerView } from '../game/state.js';

/** Who plays in the arena: a bot, or `{ solve }`, which sees the stock and so marks the ceiling. */
export type Player =
  | Bot
  | {
      /** Decides a deal, as `solve` does. */
      readonly solve: (state: GameState) => { readonly verdict: 'winnable' | 'unwinnable' | 'unknown' };
    };

/** A bot that may answer with a promise. */
export type AsyncBot = (view: PlayerView, random: Random) => Action | PromiseLike<Action>;

/** Who plays in {@link runArenaAsync}: a bot, `{ act }`, or `{ solve }` with `solve` or `solveAsync`. */
export type AsyncPlayer =
  | AsyncBot
  | StoppableBot
  | {
      /** Decides a deal. */
      readonly solve: (
        state: GameState,
      ) => { readonly verdict: string } | PromiseLike<{ readonly verdict: string }>;
    };

/** A bot that is told when its answer is no longer wanted, so that it can cancel a request that costs money. */
export interface StoppableBot {
  /** Chooses an action. The `signal` aborts at the move's time limit, and when the run is aborted or fails. */
  act(
    view: PlayerView,
    context: { readonly random: Random; readonly signal: Signal },
  ): Action | PromiseLike<Action>;
}

export function isSolver(player: AsyncPlayer): player is Extract<AsyncPlayer, { solve: unknown }> {
  return typeof player !== 'function' && typeof (player as { solve?: unknown } | null)?.solve === 'function';
}

/** The player, and the rival if there is one. */
export function readPlayers(player: AsyncPlayer, rival: AsyncPlayer | undefined): AsyncPlayer[] {
  const players = rival === undefined ? [player] : [player, rival];
  for (const each of players) {
    if (typeof each !== 'function' && !isSolver(each) && typeof each?.act !== 'function') {
      refuseType('player', 'a bot function, { act } or { solve }', each);
    }
  }
  return players;
}
