import { type Signal, startTimer, throwIfAborted } from './host.js';

/**
 * Long work, written once for a caller that waits and for one that must let its host in. It yields after each small
 * piece, and gives the size of that piece in nodes. A node takes about a microsecond.
 */
export type Work<Result> = Generator<number, Result, void>;

/** Long work lets the host handle its events about this often. */
const SLICE_MS = 10;
/** On some hosts the clock stands still while code runs, so a slice also ends after this much counted work. */
const SLICE_NODES = 20_000;

/** Says when the host is due to handle its events, and lets it. Any number of tasks can share one. */
export class Pacer {
  private end = Date.now() + SLICE_MS;
  private nodes = 0;
  private paused: Promise<void> | null = null;

  /** Counts a piece of work, and says whether the slice is used up. */
  isDueAfter(nodes: number): boolean {
    this.nodes += nodes;
    return this.nodes >= SLICE_NODES || Date.now() >= this.end;
  }

  /** All that wait go on together, in the order that they came, with a new slice. */
  pause(): Promise<void> {
    this.paused ??= new Promise((resume) => {
      startTimer(0, () => {
        this.end = Date.now() + SLICE_MS;
        this.nodes = 0;
        this.paused = null;
        resume();
      });
    });
    return this.paused;
  }
}

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const piece = work.next();
    if (piece.done) return piece.value;
  }
}

/** Like `finish`, but it pauses between slices, and stops when the signal aborts. */
export async function finishAsync<Result>(
  work: Work<Result>,
  signal: Signal | undefined,
  beforePause?: () => void,
): Promise<Result> {
  for (const pacer = new Pacer(); ; ) {
    throwIfAborted(signal);
    const piece = work.next();
    if (piece.done) return piece.value;
    if (!pacer.isDueAfter(piece.value)) continue;
    beforePause?.();
    await pacer.pause();
  }
}
