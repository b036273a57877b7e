import { checkSignal, MAX_TIMER_MS, type Signal, unlessAborted } from '../base/host.js';
import { checkCallback, checkCount } from '../base/input.js';
import { checkOptions } from '../base/options.js';
import { Pacer } from '../base/work.js';
import { createGame } from '../game/create.js';
import { AsyncRunner } from './async-runner.js';
import type { Ending, GameReport } from './game-report.js';
import { playGame } from './play-game.js';
import { type AsyncPlayer, isSolver, readPlayers } from './players.js';
import { dealsIn } from './ranges.js';
import type { ArenaResult } from './results.js';
import { type ArenaOptions, type DealList, readSchedule, SCHEDULE_OPTIONS } from './schedule.js';
import { Scoreboard } from './scoreboard.js';

/** The options of {@link runArenaAsync}. */
export type ArenaAsyncOptions = (Omit<ArenaOptions, 'rival' | 'label'> | DealList) & {
  /** A second player, who plays the same deals for comparison. */
  readonly rival?: AsyncPlayer | undefined;
  /** A name for the run. */
  readonly label?: string | undefined;
  /** The maximum number of games to play at the same time, up to 10,000. The default is 1. */
  readonly concurrency?: number | undefined;
  /** If a bot takes longer than this over a move, its game is undecided. The default is no limit. */
  readonly moveTimeLimitMs?: number | undefined;
  /** Cancels the run. The promise then rejects with the signal's reason. */
  readonly signal?: Signal | undefined;
  /**
   * Called when each deal ends, with the player's report and the rival's if there is one. A returned promise is
   * awaited.
   */
  readonly onGame?: ((report: GameReport, rival?: GameReport) => unknown) | undefined;
};

const MAX_CONCURRENCY = 10_000;

/**
 * Like {@link runArena}, but players may return promises, and games can run concurrently. Concurrency does not change
 * the result.
 *
 * @example
 * ```ts
 * import { type AsyncBot, lowCardBot, runArenaAsync } from 'royal-rendezvous/bots';
 *
 * const remoteBot: AsyncBot = async (view, random) => lowCardBot(view, random);
 * const result = await runArenaAsync(remoteBot, { count: 20, concurrency: 4, moveTimeLimitMs: 5000 });
 * console.log(result.winRate, result.meanCardsPlayed);
 * ```
 */
export async function runArenaAsync(player: AsyncPlayer, options: ArenaAsyncOptions): Promise<ArenaResult> {
  checkOptions(options, {
    ...SCHEDULE_OPTIONS,
    rival: true,
    concurrency: true,
    moveTimeLimitMs: true,
    signal: checkSignal,
    onGame: checkCallback,
  });
  const schedule = readSchedule(options);
  const { concurrency = 1, moveTimeLimitMs, signal, onGame } = options;
  const players = readPlayers(player, options.rival);
  checkCount('concurrency', concurrency, 1, MAX_CONCURRENCY);
  if (moveTimeLimitMs !== undefined) checkCount('moveTimeLimitMs', moveTimeLimitMs, 1, MAX_TIMER_MS);

  const runner = new AsyncRunner(new Pacer(), signal);
  const scoreboard = new Scoreboard();
  const { label, rules, reserveCount } = schedule;
  const deals = dealsIn(schedule.ranges);
  /** The deals that are being played, in the order in which they were started. */
  const unfinished = new Set<string>();
  let latest: string | undefined;

  /**
   * Plays deals one after another until none is left. `concurrency` calls of this function run at once. They share the
   * `deals` iterator, so each deal is played only once.
   */
  async function playDeals(): Promise<void> {
    for (const deal of deals) {
      const waitsFor = latest;
      latest = deal;
      unfinished.add(deal);
      const endings: Ending[] = [];
      for (const each of players) {
        const game = playGame(each, createGame({ seed: deal, rules, reserveCount }));
        // The time limit does not apply to a solver, which has its own budget.
        const ending = await runner.play(game, isSolver(each) ? undefined : moveTimeLimitMs);
        if (!ending) return;
        endings.push(ending);
      }
      const [earliest] = unfinished;
      unfinished.delete(deal);
      const common = {
        label,
        rules,
        reserveCount,
        ...(earliest !== deal && { waitsFor: waitsFor as string }),
      };
      const [own, rival] = endings.map((ending): GameReport => ({ ...ending, ...common }));
      scoreboard.addDeal(endings);
      await onGame?.(own, rival);
    }
  }

  try {
    await unlessAborted(Promise.all(Array.from({ length: concurrency }, playDeals)), signal);
  } catch (error) {
    runner.stop(error);
    throw error;
  }
  return scoreboard.result(schedule);
}
