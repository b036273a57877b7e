import { pick, seededRandom } from '../base/random.js';
import { shuffle } from '../cards/shuffle.js';

/**
 * How many stock orders a batch has. They all come from one shuffle, which is cut like a deck of cards at this many
 * evenly spaced points.
 */
const CUTS = 8;

/**
 * Provides shuffled orders of the stock for rollouts, in batches. The orders depend only on which cards are unseen, so
 * all the moves of a position are compared on the same orders.
 *
 * The eight orders of a batch are rotations of one shuffle. So across a batch, each card appears about once in each
 * eighth of the stock (stratified sampling). This removes much of the noise, because a rollout's result depends mostly
 * on whether an important card comes early or late.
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
