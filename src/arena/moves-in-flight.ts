import { newAborter, startTimer } from '../base/host.js';
import type { Question } from './play-game.js';

/** The moves that bots are thinking about. Each is given up at its time limit, or when the run stops. */
export class MovesInFlight {
  private readonly limitMs: number | undefined;
  /** Each gives up one move, for a reason. */
  private readonly stoppers = new Set<(reason: unknown) => void>();

  constructor(limitMs: number | undefined) {
    this.limitMs = limitMs;
  }

  async ask({ ask, isMove }: Question): Promise<unknown> {
    const limitMs = (isMove && this.limitMs) || Number.POSITIVE_INFINITY;
    let aborter: ReturnType<typeof newAborter> | undefined;
    let stop = (_: unknown): void => {};
    let stopTimer = (): void => {};
    try {
      return await new Promise((resolve, reject) => {
        stop = (reason) => {
          reject(reason);
          aborter?.abort(reason);
        };
        const stopAsLate = (): void => stop(new Error(`The bot took more than ${limitMs} ms over a move.`));
        this.stoppers.add(stop);
        const end = Date.now() + limitMs;
        if (Number.isFinite(limitMs)) stopTimer = startTimer(limitMs, stopAsLate);
        const answer = ask(() => {
          aborter = newAborter();
          return aborter.signal;
        });
        // No timer can stop a bot that holds the thread, but it is late all the same.
        if (Date.now() > end) stopAsLate();
        Promise.resolve(answer).then(resolve, reject);
      });
    } finally {
      stopTimer();
      this.stoppers.delete(stop);
    }
  }

  stopAll(reason: unknown): void {
    for (const stop of this.stoppers) stop(reason);
  }
}
