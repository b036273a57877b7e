// Lets a long computation be written once, as a generator, and run either synchronously or asynchronously. The
// asynchronous runner uses time slicing: it pauses regularly, so that the event loop is never blocked for long.

import { type Signal, startTimer, throwIfAborted } from './host.js';

/**
 * A long computation, written as a generator. After each small piece of work, it yields the size of that piece. Sizes
 * are in nodes, our unit of search effort. One node takes about a microsecond.
 */
export type Work<Result> = Generator<number, Result, void>;

/** Asynchronous work pauses for the event loop after running for this many milliseconds. */
const SLICE_MS = 10;
/**
 * Asynchronous work also pauses after this many nodes (units of work). A time limit is not enough, because in some
 * JavaScript runtimes `Date.now()` does not advance while code runs.
 */
const SLICE_NODES = 20_000;

/** Divides work into time slices, with a pause for the event loop between them. Several tasks can share one pacer. */
export class Pacer {
  private end = Date.now() + SLICE_MS;
  private nodes = 0;
  private paused: Promise<void> | null = null;

  /** Adds a piece of work to the current time slice. Returns `true` if it is time to pause. */
  isDueAfter(nodes: number): boolean {
    this.nodes += nodes;
    return this.nodes >= SLICE_NODES || Date.now() >= this.end;
  }

  /** Resolves after the event loop has had a turn, and starts a new time slice. Concurrent callers share one pause. */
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

/** Runs the work to its end without pausing, and returns its result. */
export function runWork<Result>(work: Work<Result>): Result {
  for (;;) {
    const piece = work.next();
    if (piece.done) return piece.value;
  }
}

/** Runs the work to its end, pausing for the event loop between time slices. Rejects if the signal aborts. */
export async function runWorkAsync<Result>(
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
