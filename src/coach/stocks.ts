import { pick, seededRandom } from '../base/random.js';
import { shuffle } from '../cards/shuffle.js';

/**
 * How many stock orders a batch has. They all come from one shuffle, which is cut like a deck of cards at this many
 * evenly spaced points.
 */
const CUTS = 8;

/**
 * Sampled orders of the stock for rollouts. The orders depend only on which cards are unseen, so all the moves of a
 * position are compared on the same samples.
 *
 * The sampling is stratified: in each batch, every card appears once in each eighth of the stock. That cancels much of
 * the luck, which lies mostly in whether a key card comes early or late.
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
