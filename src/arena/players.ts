import type { Signal } from '../base/host.js';
import { failType } from '../base/input.js';
import type { Random } from '../base/random.js';
import type { Action } from '../game/actions.js';
import type { Bot } from '../game/bot.js';
import type { GameState, PlayerView } from '../game/state.js';

/**
 * A player for {@link runArena}: either a bot, or a solver in the form `{ solve }`. Unlike a bot, a solver sees the
 * order of the stock. So no bot can win a deal that the solver finds unwinnable.
 */
export type Player =
  | Bot
  | {
      /** Decides whether a deal can be won. You can pass the solver's `solve` function. */
      readonly solve: (state: GameState) => { readonly verdict: 'winnable' | 'unwinnable' | 'unknown' };
    };

/** A bot that may return a promise of its action. */
export type AsyncBot = (view: PlayerView, random: Random) => Action | PromiseLike<Action>;

/**
 * A player in {@link runArenaAsync}: a bot, a {@link StoppableBot}, or `{ solve }` with a synchronous or asynchronous
 * solver.
 */
export type AsyncPlayer =
  | AsyncBot
  | StoppableBot
  | {
      /** Decides whether a deal can be won. */
      readonly solve: (
        state: GameState,
      ) => { readonly verdict: string } | PromiseLike<{ readonly verdict: string }>;
    };

/**
 * A bot that receives an abort signal, so that it can cancel a slow or costly request when its answer is no longer
 * needed.
 */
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

/** Validates the players, and returns them as a list: the player, followed by the rival if there is one. */
export function readPlayers(player: AsyncPlayer, rival: AsyncPlayer | undefined): AsyncPlayer[] {
  const players = rival === undefined ? [player] : [player, rival];
  for (const each of players) {
    if (typeof each !== 'function' && !isSolver(each) && typeof each?.act !== 'function') {
      failType('player', 'a bot function, { act } or { solve }', each);
    }
  }
  return players;
}
