import { abortReason, checkSignal, onAbort, type Signal, throwIfAborted } from '../base/host.js';
import { checkCallback, checkCount } from '../base/input.js';
import { checkOptions } from '../base/options.js';
import type { ArenaOptions } from './arena.js';
import type { Ending, GameReport } from './game-report.js';
import { MovesInFlight } from './moves-in-flight.js';
import { type Playing, playGame } from './play-game.js';
import { type AsyncPlayer, readPlayers } from './players.js';
import type { ArenaResult } from './results.js';
import { type DealList, gamesOf, readSchedule, SCHEDULE_OPTIONS } from './schedule.js';
import { Scoreboard } from './scoreboard.js';
import { Turnstile } from './turnstile.js';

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

/** One run. Once it has failed or been aborted, no player is asked again. */
class Run {
  isStopped = false;
  private readonly signal: Signal | undefined;
  private readonly turnstile = new Turnstile();
  private readonly moves: MovesInFlight;

  constructor(signal: Signal | undefined, moveTimeLimitMs: number | undefined) {
    this.signal = signal;
    this.moves = new MovesInFlight(moveTimeLimitMs);
  }

  /** Each piece of work waits here for its turn. It says whether the run still goes on. */
  async takeTurn(): Promise<boolean> {
    await this.turnstile.pass();
    throwIfAborted(this.signal);
    return !this.isStopped;
  }

  /** Drives a game whose player may take its time. It gives `null` if the run stops first. */
  async finishGame(game: Playing): Promise<Ending | null> {
    let next = game.next();
    while (!next.done) {
      const [answer] = await Promise.allSettled([this.moves.ask(next.value)]);
      if (!(await this.takeTurn())) return null;
      next = answer.status === 'rejected' ? game.throw(answer.reason) : game.next(answer.value);
    }
    return next.value;
  }

  stop(reason: unknown): void {
    this.isStopped = true;
    this.turnstile.close();
    this.moves.stopAll(reason);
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
  checkOptions(options, {
    ...SCHEDULE_OPTIONS,
    rival: true,
    concurrency: true,
    moveTimeLimitMs: true,
    signal: true,
    onGame: true,
  });
  const schedule = readSchedule(options);
  const { concurrency = 1, moveTimeLimitMs = 1, signal, onGame } = options;
  const players = readPlayers(player, options.rival);
  checkCount('concurrency', concurrency, 1, MAX_CONCURRENCY);
  checkCount('moveTimeLimitMs', moveTimeLimitMs, 1, MAX_TIMER_MS);
  checkSignal(signal);
  checkCallback('onGame', onGame);

  const [run, scoreboard, games] = [
    new Run(signal, options.moveTimeLimitMs),
    new Scoreboard(),
    gamesOf(schedule),
  ];
  const { label, rules, reserveCount } = schedule;
  // The lanes share one iterator, so each takes the next deal as soon as it is free.
  const lane = async (): Promise<void> => {
    while (await run.takeTurn()) {
      const { done, value: start } = games.next();
      if (done) return;
      const reports: GameReport[] = [];
      for (const each of players) {
        const report = await run.finishGame(playGame(each, start));
        if (!report || !(await run.takeTurn())) return;
        reports.push({ ...report, label, rules, reserveCount });
      }
      scoreboard.add(reports);
      await onGame?.(reports[0], reports[1]);
    }
  };
  let stopListening = (): void => {};
  const aborted = new Promise<never>((_, reject) => {
    stopListening = onAbort(signal, () => reject(abortReason(signal)));
  });
  try {
    await Promise.race([aborted, Promise.all(Array.from({ length: concurrency }, lane))]);
    throwIfAborted(signal);
  } catch (error) {
    run.stop(error);
    throw error;
  } finally {
    stopListening();
  }
  return scoreboard.result(schedule);
}
