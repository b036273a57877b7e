import { mix } from '../base/hash.js';
import { SUIT_COUNT } from '../cards/card.js';
import type { Board } from '../search/board.js';
import { LAYOUT } from './feature-rows.js';
import { BoardFeatures, suitFeatures } from './features.js';
import { BOARD_FEATURES, SUIT_FEATURES, WIDTH } from './layer-sizes.js';

/** The weights are rows of `WIDTH`: one for each feature's value, one for each unit of the suit layer, and the output. */
export function weightRows(): { suitToBoard: number; output: number; count: number } {
  return {
    suitToBoard: LAYOUT.rowCount,
    output: LAYOUT.rowCount + WIDTH,
    count: LAYOUT.rowCount + WIDTH + 1,
  };
}

/** Cached shares for each suit: a power of two. */
const CACHED = 256;

/** What a cached share was worked out from. */
enum ShareKey {
  Filled,
  Surfaced,
  Unburied,
  RulesId,
  Size,
}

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
  for (let unit = 0; unit < WIDTH; unit += 8) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let index = 0; index < count; index++) {
      // `at` is a multiple of eight, so `|` adds to it, and does so with no check for overflow.
      const at = (rows[index] * WIDTH) | unit;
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

/** The factors for a plain sum of rows. */
export function ones(): Float64Array {
  return new Float64Array(WIDTH).fill(1);
}

/**
 * Estimates the chance of winning from a position in which the player is about to deal. Every suit goes
 * through the same first layer, and the second takes their sum with the features of the whole board.
 */
export class Network {
  private readonly boardFeatures = new BoardFeatures();
  private readonly rows = new Int32Array(WIDTH);
  private readonly factors = new Float64Array(WIDTH);
  private readonly sums = new Float64Array(WIDTH);
  // Plans differ in a suit or two, so a suit's share of the second layer is cached with what it came from.
  private readonly shares = Array.from({ length: SUIT_COUNT * CACHED }, () => new Float64Array(WIDTH));
  private readonly keys = new Int32Array(SUIT_COUNT * CACHED * ShareKey.Size);
  private readonly ones = ones();
  private readonly firstRows = weightRows();

  constructor(private readonly weights: Float64Array) {}

  /** Call after the weights change, which makes the cached shares stale. */
  forget(): void {
    this.keys.fill(0);
  }

  /** The log odds of a win. */
  evaluate(board: Board): number {
    const { weights, sums } = this;
    const clubs = this.share(board, 0);
    const spades = this.share(board, 1);
    const hearts = this.share(board, 2);
    const diamonds = this.share(board, 3);
    this.boardFeatures.write(board, this.rows);
    combine(weights, this.rows, this.ones, BOARD_FEATURES, sums);
    const output = this.firstRows.output * WIDTH;
    let logit = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      const sum = sums[unit] + clubs[unit] + spades[unit] + hearts[unit] + diamonds[unit];
      // Twice the rectified sum, without a branch.
      logit += (sum + Math.abs(sum)) * weights[output + unit];
    }
    return logit / 2;
  }

  private share(board: Board, suit: number): Float64Array {
    const { weights, rows, factors, sums, shares, keys } = this;
    const hash = mix(board.filled[suit] ^ mix(board.surfaced[suit] + 3 * board.unburied[suit]));
    const entry = suit * CACHED + (hash & (CACHED - 1));
    const at = entry * ShareKey.Size;
    if (
      keys[at + ShareKey.Filled] === board.filled[suit] &&
      keys[at + ShareKey.Surfaced] === board.surfaced[suit] &&
      keys[at + ShareKey.Unburied] === board.unburied[suit] &&
      keys[at + ShareKey.RulesId] === board.rules.id
    ) {
      return shares[entry];
    }
    keys[at + ShareKey.Filled] = board.filled[suit];
    keys[at + ShareKey.Surfaced] = board.surfaced[suit];
    keys[at + ShareKey.Unburied] = board.unburied[suit];
    keys[at + ShareKey.RulesId] = board.rules.id;

    suitFeatures(board, suit, rows);
    combine(weights, rows, this.ones, SUIT_FEATURES, sums);
    let active = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      rows[active] = this.firstRows.suitToBoard + unit;
      factors[active] = sums[unit];
      active += Number(sums[unit] > 0);
    }
    combine(weights, rows, factors, active, shares[entry]);
    return shares[entry];
  }
}
