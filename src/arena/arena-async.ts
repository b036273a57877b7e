import { checkSignal, onAbort, pause, type Signal, startTimer, throwIfAborted } from '../base/host.js';
import { checkCallback, checkCount } from '../base/input.js';
import { type Random, seededRandom } from '../base/random.js';
import type { Action } from '../game/actions.js';
import { applyAction } from '../game/apply.js';
import { gameStatus } from '../game/legality.js';
import type { GameState, PlayerView } from '../game/state.js';
import { playerView } from '../game/view.js';
import type { ArenaOptions } from './arena.js';
import type { ArenaResult } from './results.js';
import { type DealList, gamesOf, readPlayers, readSchedule } from './schedule.js';
import { type GameReport, reportEnd, reportFault, reportVerdict, Scoreboard } from './scoreboard.js';

/** A bot that may answer with a promise. */
export type AsyncBot = (view: PlayerView, random: Random) => Action | PromiseLike<Action>;

/** Who plays in {@link runArenaAsync}: a bot, or `{ solve }` with `solve` or `solveAsync`. */
export type AsyncPlayer =
  | AsyncBot
  | {
      /** Decides a deal. */
      readonly solve: (
        state: GameState,
      ) => { readonly verdict: string } | PromiseLike<{ readonly verdict: string }>;
    };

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

const SLICE_MS = 10;
const MAX_CONCURRENCY = 10_000;
/** Hosts keep a timer's delay in 31 bits. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** One run. Once it has failed or been aborted, no player is asked again. */
class Run {
  isStopped = false;
  private readonly options: ArenaAsyncOptions;
  /** Each stops the timer of a move in flight. */
  private readonly timers = new Set<() => void>();
  private nextPause = Date.now() + SLICE_MS;

  constructor(options: ArenaAsyncOptions) {
    this.options = options;
  }

  async play(player: AsyncPlayer, start: GameState): Promise<GameReport | null> {
    if (typeof player !== 'function')
      return (await this.goesOn()) ? reportVerdict(start, await player.solve(start)) : null;
    const random = seededRandom(start.seed as string);
    let game = start;
    while (gameStatus(game) === 'playing') {
      if (!(await this.goesOn())) return null;
      const view = playerView(game);
      try {
        game = applyAction(game, await this.inTime(() => player(view, random)));
      } catch (error) {
        return reportFault(game, error);
      }
    }
    return reportEnd(game);
  }

  /** A bot that answers at once would never let a timer or an abort through, so this pauses now and then. */
  private async goesOn(): Promise<boolean> {
    if (Date.now() >= this.nextPause) {
      await pause();
      this.nextPause = Date.now() + SLICE_MS;
    }
    throwIfAborted(this.options.signal);
    return !this.isStopped;
  }

  private inTime(ask: () => Action | PromiseLike<Action>): Action | PromiseLike<Action> {
    const { moveTimeLimitMs: limit } = this.options;
    if (limit === undefined) return ask();
    const late = (): Error => new Error(`The bot took more than ${limit} ms over a move.`);
    const end = Date.now() + limit;
    const answer = ask();
    // No timer can stop a bot that holds the thread, but it is late all the same.
    const isLate = Date.now() > end;
    return new Promise((resolve, reject) => {
      if (isLate) reject(late());
      const stopTimer = startTimer(Math.max(0, end - Date.now()), () => reject(late()));
      this.timers.add(stopTimer);
      Promise.resolve(answer)
        .then(resolve, reject)
        .finally(() => {
          stopTimer();
          this.timers.delete(stopTimer);
        });
    });
  }

  stop(): void {
    this.isStopped = true;
    for (const stopTimer of this.timers) stopTimer();
  }
}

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
  const schedule = readSchedule(options);
  const { concurrency = 1, moveTimeLimitMs = 1, signal, onGame } = options;
  const players = readPlayers(player, options.rival);
  checkCount('concurrency', concurrency, 1, MAX_CONCURRENCY);
  checkCount('moveTimeLimitMs', moveTimeLimitMs, 1, MAX_TIMER_MS);
  checkSignal(signal);
  checkCallback('onGame', onGame);

  const [run, scoreboard, games] = [new Run(options), new Scoreboard(), gamesOf(schedule)];
  // The lanes share one iterator, so each takes the next deal as soon as it is free.
  const lane = async (): Promise<void> => {
    for (const start of games) {
      const reports: GameReport[] = [];
      for (const each of players) {
        const report = await run.play(each, start);
        if (!report || run.isStopped) return;
        reports.push(report);
      }
      scoreboard.add(reports);
      await onGame?.(reports[0], reports[1]);
    }
  };
  let stopListening = (): void => {};
  const aborted = new Promise<void>((resolve) => {
    stopListening = onAbort(signal, resolve);
  });
  try {
    await Promise.race([aborted, Promise.all(Array.from({ length: concurrency }, lane))]);
  } finally {
    run.stop();
    stopListening();
  }
  throwIfAborted(signal);
  return scoreboard.result(schedule);
}
