import { pick, seededRandom } from '../base/random.js';
import { shuffle } from '../cards/shuffle.js';

/** Each shuffle is used this many times, cut at evenly spaced places. Those stocks are one **batch**. */
const CUTS = 8;

/**
 * Sampled orders of the unseen cards. They depend on nothing but which cards those are, so different moves meet the same
 * stocks, and so does the next position if no card is turned up.
 *
 * Most luck is in whether a key card comes early or late. The cuts of one shuffle put every card once in each eighth
 * of the stock, so that luck largely cancels out.
 */
export class SampledStocks {
  private readonly shuffles: Uint8Array[] = [];
  private readonly random = seededRandom('stocks');

  constructor(readonly sorted: Uint8Array) {}

  batch(number: number): { order: Uint8Array; cut: number }[] {
    const { sorted, shuffles } = this;
    while (shuffles.length <= number)
      shuffles.push(shuffle(sorted.slice(), (limit) => pick(this.random, limit)));
    return Array.from({ length: CUTS }, (_, at) => ({
      order: shuffles[number],
      cut: Math.floor((at * sorted.length) / CUTS),
    }));
  }
}
