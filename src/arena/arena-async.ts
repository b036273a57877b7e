import { checkSignal, type Signal, throwIfAborted, unlessAborted } from '../base/host.js';
import { checkCallback, checkCount } from '../base/input.js';
import { checkOptions } from '../base/options.js';
import { Pacer } from '../base/work.js';
import { askInTime } from './asking.js';
import type { Ending, GameReport } from './game-report.js';
import { playGame } from './play-game.js';
import { type AsyncPlayer, isSolver, readPlayers } from './players.js';
import { dealsIn } from './ranges.js';
import type { ArenaResult } from './results.js';
import { type ArenaOptions, type DealList, readSchedule, SCHEDULE_OPTIONS } from './schedule.js';
import { Scoreboard } from './scoreboard.js';

/** What {@link runArenaAsync} runs, and how. */
export type ArenaAsyncOptions = (Omit<ArenaOptions, 'rival' | 'label'> | DealList) & {
  /** A second player for the same deals. */
  readonly rival?: AsyncPlayer | undefined;
  /** A name for the run. */
  readonly label?: string | undefined;
  /** The most games in flight at once, up to 10,000. The default is 1. */
  readonly concurrency?: number | undefined;
  /** A bot that takes longer over a move loses that game by a fault. The default is no limit. */
  readonly moveTimeLimitMs?: number | undefined;
  /** Aborting rejects the promise with the signal's reason. */
  readonly signal?: Signal | undefined;
  /** Called, and awaited, as each deal ends: with the player's game, and the rival's if there is one. */
  readonly onGame?: ((report: GameReport, rival?: GameReport) => unknown) | undefined;
};

const MAX_CONCURRENCY = 10_000;
/** Hosts keep a timer's delay in 31 bits. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** The engine and a quick bot take about as long for a move as the search does for this many nodes. */
const NODES_PER_MOVE = 20;

/**
 * Like {@link runArena}, for players that answer with a promise. The result is the same at any concurrency.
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
  const { concurrency = 1, moveTimeLimitMs = 1, signal, onGame } = options;
  const players = readPlayers(player, options.rival);
  checkCount('concurrency', concurrency, 1, MAX_CONCURRENCY);
  checkCount('moveTimeLimitMs', moveTimeLimitMs, 1, MAX_TIMER_MS);

  const [pacer, scoreboard] = [new Pacer(), new Scoreboard()];
  const stoppers = new Set<(reason: unknown) => void>();
  const { label, rules, reserveCount } = schedule;
  const deals = dealsIn(schedule.ranges);
  /** The deals in flight, the earliest first. */
  const unfinished = new Set<string>();
  let latest: string | undefined;
  let isStopped = false;

  /** A deal's games, one move at a time. Once the run has stopped, no player is asked again. */
  async function playDeal(deal: string): Promise<Ending[] | null> {
    const endings: Ending[] = [];
    for (const each of players) {
      const game = playGame(each, deal, schedule);
      // A solver has its own budget.
      const limitMs = (!isSolver(each) && options.moveTimeLimitMs) || Number.POSITIVE_INFINITY;
      let answer: PromiseSettledResult<unknown> | undefined;
      for (;;) {
        // Bots that answer at once would otherwise never let a timer, a reply or an abort through.
        while (!isStopped && pacer.isDueAfter(NODES_PER_MOVE)) await pacer.pause();
        throwIfAborted(signal);
        if (isStopped) return null;
        const next = answer?.status === 'rejected' ? game.throw(answer.reason) : game.next(answer?.value);
        if (next.done) {
          endings.push(next.value);
          break;
        }
        [answer] = await Promise.allSettled([askInTime(next.value, limitMs, stoppers)]);
      }
    }
    return endings;
  }

  /** Many of these share the one iterator, so each takes the next deal as soon as it is free. */
  async function playDeals(): Promise<void> {
    for (const deal of deals) {
      const waitsFor = latest;
      latest = deal;
      unfinished.add(deal);
      const endings = await playDeal(deal);
      if (!endings) return;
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
    isStopped = true;
    for (const stop of stoppers) stop(error);
    throw error;
  }
  return scoreboard.result(schedule);
}
