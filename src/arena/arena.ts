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

function refuseAsync(why: string): never {
  fail('needs-async', `${why} Use runArenaAsync for such a player.`);
}

/** Drives a game whose player answers at once. */
function finishGame(game: Playing): Ending {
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
      // Nobody will await it, and a rejection that nobody handles would end the host.
      answer.then(null, () => {});
      refuseAsync('The player returned a promise.');
    }
    next = game.next(answer);
  }
  return next.value;
}

/**
 * Plays a range or a list of deals. An illegal action loses its game, and an exception leaves its game undecided.
 * Either way the run goes on. Memory does not grow with the number of games. A bot's random function is `seededRandom(dealNumber)`, so any game can be played again alone.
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
    refuseAsync('The player has an act method.');
  const scoreboard = new Scoreboard();
  for (const seed of dealsIn(schedule.ranges)) {
    const start = createGame({ seed, rules: schedule.rules, reserveCount: schedule.reserveCount });
    scoreboard.addDeal(players.map((each) => finishGame(playGame(each, start))));
  }
  return scoreboard.result(schedule);
}
