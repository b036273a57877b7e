import { newAborter, type Signal, startTimer, throwIfAborted } from '../base/host.js';
import type { Pacer } from '../base/work.js';
import type { Action } from '../game/actions.js';
import type { Ending } from './game-report.js';
import type { Playing, Question } from './play-game.js';

/**
 * The approximate cost of one move by a fast bot, in nodes. A node is a unit of work that takes about a microsecond.
 * The `Pacer` adds up this cost to decide when to pause for the event loop.
 */
const NODES_PER_MOVE = 20;

/** Callbacks that follow the progress of one game. */
export interface GameObserver {
  /** Called after each legal move. The game waits for the returned promise. */
  readonly onMove?: ((action: Action) => Promise<unknown>) | undefined;
  /** Called with the error if the player throws or exceeds the time limit. */
  readonly onError?: (error: unknown) => void;
}

/**
 * Runs any number of games concurrently, for players that may return promises. It enforces a time limit on each move.
 */
export class AsyncRunner {
  /** One function for each move that is being awaited. Calling it stops the wait and aborts the player's signal. */
  private readonly cancels = new Set<(reason: unknown) => void>();
  private isStopped = false;

  /**
   * If `pacer` is given, the games pause regularly to let the event loop run. Without the pauses, a player that always
   * answers immediately would block the event loop.
   */
  constructor(
    private readonly pacer?: Pacer,
    private readonly signal?: Signal,
  ) {}

  /** Plays a game to its end. It resolves to `null` if the runner is stopped first. */
  async play(
    game: Playing,
    limitMs: number | undefined,
    observer: GameObserver = {},
  ): Promise<Ending | null> {
    let next = game.next();
    while (!next.done) {
      while (!this.isStopped && this.pacer?.isDueAfter(NODES_PER_MOVE)) await this.pacer.pause();
      throwIfAborted(this.signal);
      if (this.isStopped) return null;
      let answer: unknown;
      try {
        answer = await this.ask(next.value, limitMs);
      } catch (error) {
        if (this.isStopped) return null;
        observer.onError?.(error);
        next = game.throw(error);
        continue;
      }
      next = game.next(answer);
      const isForfeit = next.done && next.value.fault;
      if (observer.onMove && !isForfeit) await observer.onMove(answer as Action);
    }
    return next.value;
  }

  /** Cancels all the moves that are being awaited, and stops every game. */
  stop(reason: unknown): void {
    this.isStopped = true;
    for (const cancel of this.cancels) cancel(reason);
  }

  /** Calls the player for one move. Rejects if the answer takes longer than `limitMs`. */
  private async ask(question: Question, limitMs: number | undefined): Promise<unknown> {
    let aborter: ReturnType<typeof newAborter> | undefined;
    let cancel = (_reason: unknown): void => {};
    const cancelAsLate = (): void => cancel(new Error(describeLateness(limitMs as number)));
    const stopTimer = limitMs ? startTimer(limitMs, cancelAsLate) : undefined;
    const deadline = limitMs && Date.now() + limitMs;
    try {
      return await new Promise((resolve, reject) => {
        cancel = (reason) => {
          reject(reason);
          aborter?.abort(reason);
        };
        this.cancels.add(cancel);
        const answer = question(() => {
          aborter = newAborter();
          return aborter.signal;
        });
        // A timer cannot fire while the player blocks the thread, so the clock is checked too.
        if (deadline && Date.now() > deadline) cancelAsLate();
        Promise.resolve(answer).then(resolve, reject);
      });
    } finally {
      stopTimer?.();
      this.cancels.delete(cancel);
    }
  }
}

export function describeLateness(limitMs: number): string {
  return `The bot gave no answer in ${limitMs} ms.`;
}
