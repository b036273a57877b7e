import { mix } from '../random.js';
import type { Board } from '../search/board.js';
import { ROWS, SUIT_FEATURES, suitFeatures, TABLE_FEATURES, tableFeatures } from './features.js';

/** The width of both hidden layers. `combine` has it built in. */
export const WIDTH = 32;
/** The weights are rows of `WIDTH`: one for each feature, one for each unit of the suit layer, and the output. */
export const SUIT_TO_TABLE = ROWS * WIDTH;
export const OUTPUT = SUIT_TO_TABLE + WIDTH * WIDTH;
export const WEIGHT_COUNT = OUTPUT + WIDTH;

/** Cached shares for each suit. */
const CACHED = 128;

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/**
 * Sets `sums` to the sum of the first `count` of `rows`, each times its factor. Nearly all of a bot's time
 * is spent here, and eight running totals stay in registers.
 */
export function combine(
  weights: Float64Array,
  rows: Int32Array,
  factors: Float64Array,
  count: number,
  sums: Float64Array,
): void {
  for (let unit = 0; unit < 32; unit += 8) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let index = 0; index < count; index++) {
      const at = (rows[index] << 5) | unit;
      const factor = factors[index];
      a += factor * weights[at];
      b += factor * weights[at | 1];
      c += factor * weights[at | 2];
      d += factor * weights[at | 3];
      e += factor * weights[at | 4];
      f += factor * weights[at | 5];
      g += factor * weights[at | 6];
      h += factor * weights[at | 7];
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
    sums[unit + 4] = e;
    sums[unit + 5] = f;
    sums[unit + 6] = g;
    sums[unit + 7] = h;
  }
}

export const ONES = new Float64Array(SUIT_FEATURES).fill(1);

/**
 * Estimates the chance of winning from a position in which the player is about to deal. Every suit goes
 * through the same first layer, and the second takes their sum with the features of the table.
 */
export class Network {
  private readonly weights: Float64Array;
  private readonly rows = new Int32Array(WIDTH);
  private readonly factors = new Float64Array(WIDTH);
  private readonly sums = new Float64Array(WIDTH);
  // Plans differ in a suit or two, so a suit's share of the second layer is cached with what it came from.
  private readonly shares = Array.from({ length: 4 * CACHED }, () => new Float64Array(WIDTH));
  private readonly sources = new Int32Array(4 * CACHED * 4);

  constructor(weights: Float64Array) {
    this.weights = weights;
  }

  /** The log odds of a win. */
  evaluate(board: Board): number {
    const { weights, sums } = this;
    const clubs = this.share(board, 0);
    const spades = this.share(board, 1);
    const hearts = this.share(board, 2);
    const diamonds = this.share(board, 3);
    tableFeatures(board, this.rows);
    combine(weights, this.rows, ONES, TABLE_FEATURES, sums);
    let logit = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      const sum = sums[unit] + clubs[unit] + spades[unit] + hearts[unit] + diamonds[unit];
      // Twice the rectified sum, without a branch.
      logit += (sum + Math.abs(sum)) * weights[OUTPUT + unit];
    }
    return logit / 2;
  }

  private share(board: Board, suit: number): Float64Array {
    const { weights, rows, factors, sums, shares, sources } = this;
    const hash = mix(board.filled[suit] ^ mix(board.released[suit] + 3 * board.unburied[suit]));
    const entry = suit * CACHED + (hash & (CACHED - 1));
    const at = entry * 4;
    if (
      sources[at] === board.filled[suit] &&
      sources[at + 1] === board.released[suit] &&
      sources[at + 2] === board.unburied[suit] &&
      sources[at + 3] === board.rules.index
    ) {
      return shares[entry];
    }
    sources[at] = board.filled[suit];
    sources[at + 1] = board.released[suit];
    sources[at + 2] = board.unburied[suit];
    sources[at + 3] = board.rules.index;

    suitFeatures(board, suit, rows);
    combine(weights, rows, ONES, SUIT_FEATURES, sums);
    let active = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      rows[active] = ROWS + unit;
      factors[active] = sums[unit];
      active += Number(sums[unit] > 0);
    }
    combine(weights, rows, factors, active, shares[entry]);
    return shares[entry];
  }
}
