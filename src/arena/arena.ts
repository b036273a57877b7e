import { fail } from '../base/errors.js';
import { newAborter } from '../base/host.js';
import { isPromise } from '../base/input.js';
import { checkOptions } from '../base/options.js';
import { createGame } from '../game/create.js';
import type { Ending } from './game-report.js';
import { type Playing, playGame } from './play-game.js';
import { isSolver, type Player, readPlayers } from './players.js';
import { dealsIn } from './ranges.js';
import type { ArenaResult } from './results.js';
import { type ArenaOptions, type DealList, readSchedule, SCHEDULE_OPTIONS } from './schedule.js';
import { Scoreboard } from './scoreboard.js';

function failAsync(why: string): never {
  fail('needs-async', `${why} Use runArenaAsync for such a player.`);
}

/** Runs a game loop to its end synchronously. Throws if the player returns a promise. */
function playSync(game: Playing): Ending {
  let next = game.next();
  while (!next.done) {
    let answer: unknown;
    try {
      answer = next.value(() => newAborter().signal);
    } catch (error) {
      next = game.throw(error);
      continue;
    }
    if (isPromise(answer)) {
      // Ignore a later rejection of the promise, because an unhandled rejection would crash the process.
      answer.then(null, () => {});
      failAsync('The player returned a promise.');
    }
    next = game.next(answer);
  }
  return next.value;
}

/**
 * Lets a player play a range or a list of deals, and returns the win rate with a confidence interval.
 *
 * An illegal action loses that game, and an exception leaves it undecided. The run continues in both cases. A bot's
 * random function is `seededRandom(dealNumber)`, so you can replay any game by itself. Memory use does not grow with
 * the number of games.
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
  checkOptions(options, { ...SCHEDULE_OPTIONS, rival: true });
  const schedule = readSchedule(options);
  const players = readPlayers(player, options.rival);
  if (players.some((each) => typeof each !== 'function' && !isSolver(each)))
    failAsync('The player has an act method.');
  const scoreboard = new Scoreboard();
  for (const seed of dealsIn(schedule.ranges)) {
    const start = createGame({ seed, rules: schedule.rules, reserveCount: schedule.reserveCount });
    scoreboard.addDeal(players.map((each) => playSync(playGame(each, start))));
  }
  return scoreboard.result(schedule);
}
