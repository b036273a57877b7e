import { fail } from '../base/errors.js';
import { isPromise } from '../base/input.js';
import { seededRandom } from '../base/random.js';
import type { Seed } from '../cards/seed.js';
import type { Action } from '../game/actions.js';
import { applyAction } from '../game/apply.js';
import type { Bot } from '../game/bot.js';
import { gameStatus } from '../game/legality.js';
import type { GameState } from '../game/state.js';
import { playerView } from '../game/view.js';
import type { VariantOptions } from '../rules/variant.js';
import type { ArenaResult } from './results.js';
import { type DealList, gamesOf, readPlayers, readSchedule } from './schedule.js';
import { type Ending, reportEnd, reportFault, reportVerdict, Scoreboard } from './scoreboard.js';

/** Who plays in the arena: a bot, or `{ solve }`, which sees the stock and so marks the ceiling. */
export type Player =
  | Bot
  | {
      /** Decides a deal, as `solve` does. */
      readonly solve: (state: GameState) => { readonly verdict: 'winnable' | 'unwinnable' | 'unknown' };
    };

/** What to run. */
export interface ArenaOptions extends VariantOptions {
  /** How many deals to play. */
  readonly count: number;
  /** The first deal number. The default is 32000, since lower ones come from a weak generator. */
  readonly from?: Seed | undefined;
  /** How many deals after `from` to pass over, which makes a range easy to split. The default is 0. */
  readonly skip?: number | undefined;

  /** A second player for the same deals. */
  readonly rival?: Player | undefined;
  /** A name for the run, so that results of different players are not merged by mistake. */
  readonly label?: string | undefined;
}

function refuseAsync(why: string): never {
  fail('needs-async', `${why} Use runArenaAsync for such a player.`);
}

function refusePromise(promise: PromiseLike<unknown>): never {
  // Nobody will await it, and a rejection that nobody handles would end the host.
  promise.then(null, () => {});
  refuseAsync('The player returned a promise.');
}

function playGame(player: Player, start: GameState): Ending {
  if (typeof player !== 'function') {
    if (typeof player.solve !== 'function') refuseAsync('The player has an act method.');
    const result = player.solve(start);
    return isPromise(result) ? refusePromise(result) : reportVerdict(start, result);
  }
  // Each game has its own numbers, so a deal plays the same in any range and on any thread.
  const random = seededRandom(start.seed as string);
  let game = start;
  while (gameStatus(game) === 'playing') {
    let action: Action | PromiseLike<Action>;
    try {
      action = player(playerView(game), random);
      if (!isPromise(action)) game = applyAction(game, action);
    } catch (error) {
      return reportFault(game, error);
    }
    if (isPromise(action)) refusePromise(action);
  }
  return reportEnd(game);
}

/**
 * Plays a range or a list of deals. A bot that throws or plays illegally loses that game, and the run goes on. Memory
 * stays flat. A bot's random function is `seededRandom(dealNumber)`, so any game can be played again alone.
 *
 * @example
 * ```ts
 * import { greedyBot, lowCardBot, runArena } from 'royal-rendezvous/bots';
 *
 * const result = runArena(lowCardBot, { count: 100, rival: greedyBot });
 * console.log(result.winRate, result.interval, result.rival?.leadInterval);
 * ```
 */
export function runArena(
  player: Player,
  options: ArenaOptions | (DealList & Pick<ArenaOptions, 'rival' | 'label'>),
): ArenaResult {
  const schedule = readSchedule(options);
  const players = readPlayers(player, options.rival);
  const scoreboard = new Scoreboard();
  for (const start of gamesOf(schedule)) scoreboard.add(players.map((each) => playGame(each, start)));
  return scoreboard.result(schedule);
}
