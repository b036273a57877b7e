import { pick, seededRandom } from '../base/random.js';
import { shuffle } from '../cards/shuffle.js';
import type { Board } from '../search/board.js';

/** Each shuffle is used this many times, cut at evenly spaced places. */
export const CUTS = 8;

/**
 * Sampled orders of the unseen cards. They depend on nothing but which cards those are, so rival moves meet the same
 * stocks, and so does the next position if no card is turned up.
 *
 * Most luck is in whether a key card comes early or late. The cuts of one shuffle put every card once in each eighth
 * of the stock, so that luck largely cancels out.
 */
export class SampledStocks {
  private readonly board: Board;
  private readonly unseen: Uint8Array;
  private readonly shuffles: Uint8Array[] = [];
  private readonly random = seededRandom('stocks');

  /** `board` must be loaded from a view, so that its stock is the unseen cards in sorted order. */
  constructor(board: Board) {
    this.board = board;
    this.unseen = board.cards.slice(board.dealt, board.length);
  }

  /** Gives the board the stock with this number. */
  lay(sample: number): void {
    const { board, unseen, shuffles } = this;
    const lap = Math.floor(sample / CUTS);
    while (shuffles.length <= lap)
      shuffles.push(shuffle(unseen.slice(), (limit) => pick(this.random, limit)));
    const cut = Math.floor(((sample % CUTS) * unseen.length) / CUTS);
    board.cards.set(shuffles[lap].subarray(cut), board.dealt);
    board.cards.set(shuffles[lap].subarray(0, cut), board.length - cut);
  }

  putBack(): void {
    this.board.cards.set(this.unseen, this.board.dealt);
  }
}
