import { pause, type Signal, throwIfAborted } from './host.js';

/**
 * Long work, written once for a caller that waits and for one that must let its host in. It yields after each small
 * piece, and gives the size of that piece in nodes. A node takes about a microsecond.
 */
export type Work<Result> = Generator<number, Result, void>;

/** Long work lets the host handle its events about this often. */
const SLICE_MS = 10;
/** On some hosts the clock stands still while code runs, so a slice also ends after this much counted work. */
const SLICE_NODES = 20_000;

/** Says when the host is due a turn. */
export class Slice {
  private end = Date.now() + SLICE_MS;
  private nodes = 0;

  /** Counts a piece of work, and says whether it has used up the slice. */
  isOverAfter(nodes: number): boolean {
    this.nodes += nodes;
    return this.nodes >= SLICE_NODES || Date.now() >= this.end;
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
  for (let slice = new Slice(); ; ) {
    throwIfAborted(signal);
    const piece = work.next();
    if (piece.done) return piece.value;
    if (!slice.isOverAfter(piece.value)) continue;
    beforePause?.();
    await pause();
    slice = new Slice();
  }
}
