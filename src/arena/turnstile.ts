import { pause } from '../base/host.js';
import { Slice } from '../base/work.js';

/** The engine and a quick bot take about as long for a move as the search does for this many nodes. */
const NODES_PER_MOVE = 20;

/**
 * Lets the games in flight go on one at a time, in the order that they came, and gives the host a turn after each
 * slice. Bots that answer at once would otherwise never let a timer, a reply or an abort through.
 */
export class Turnstile {
  private readonly waiting: (() => void)[] = [];
  private isTurning = false;
  private slice = new Slice();

  pass(): Promise<void> {
    return new Promise((admit) => {
      this.waiting.push(admit);
      if (!this.isTurning) this.turn();
    });
  }

  /** Those that wait are never admitted. */
  close(): void {
    this.waiting.length = 0;
  }

  private async turn(): Promise<void> {
    this.isTurning = true;
    while (this.waiting.length > 0) {
      if (this.slice.isOverAfter(NODES_PER_MOVE)) {
        await pause();
        this.slice = new Slice();
      }
      this.waiting.shift()?.();
      // The admitted game runs now, so that the clock shows its time before the next is let in.
      await null;
    }
    this.isTurning = false;
  }
}
