// The value network: a small feed-forward neural network that estimates the log odds of a win. It has three layers with
// ReLU activations, and a linear output:
//
// 1. The suit layer runs on each of the four suits, with shared weights.
// 2. The blocker layer runs on each waste card that other cards wait for. It also gets the suit layer's output for that
//    card's suit.
// 3. The board layer takes the summed outputs of those two layers, and the features of the whole board.
//
// `training/learner.ts` has a second implementation of this forward pass. A test keeps the two equal.

import { mix } from '../base/hash.js';
import { SUIT_COUNT } from '../cards/card.js';
import { MAX_STOCK } from '../rules/counts.js';
import type { Board } from '../search/board.js';
import { LAYOUT } from './feature-rows.js';
import { BoardFeatures, suitFeatures } from './features.js';
import {
  BLOCKER_FEATURES,
  BLOCKER_SIZE,
  BLOCKER_WIDTH,
  BOARD_FEATURES,
  SUIT_FEATURES,
  WIDTH,
} from './layer-sizes.js';

/**
 * Returns the first row of each part of the weight array. A row has `WIDTH` numbers. The input features' rows come
 * first. Next are two matrices that carry the suit layer's output to the board layer and to the blocker layer. The last
 * row has the output weights.
 */
export function weightRows(): { suitToBoard: number; suitToBlocker: number; output: number; count: number } {
  const first = LAYOUT.rowCount;
  return {
    suitToBoard: first,
    suitToBlocker: first + WIDTH,
    output: first + 2 * WIDTH,
    count: first + 2 * WIDTH + 1,
  };
}

/** The number of cache entries for each suit. It must be a power of two. */
const CACHED = 256;

/**
 * The offset of each field in a key of the cache in `Network.cacheSuit`. The first three are the suit's bit sets of the
 * same names in `Board`. Together with the rule set, they determine all of the suit's features.
 */
enum CacheKey {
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
 * Sets `sums` to a weighted sum of `count` rows of `weights`. The row numbers are in `rows` from index `first`, and
 * their multipliers are in `factors`. This is the hottest loop, so it is unrolled to keep eight totals in registers.
 */
export function combine(
  weights: Float64Array,
  rows: Int32Array,
  first: number,
  count: number,
  factors: Float64Array,
  sums: Float64Array,
): void {
  for (let unit = 0; unit < sums.length; unit += 8) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let index = 0; index < count; index++) {
      // `at` is a multiple of 8, so `at | 1` equals `at + 1`. The bitwise form avoids the JIT's overflow check.
      const at = (rows[first + index] * WIDTH) | unit;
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

/** The ReLU function, computed without a branch. */
export function rectified(sum: number): number {
  return (sum + Math.abs(sum)) * 0.5;
}

/** A vector of ones, to pass to `combine` as the factors of an unweighted sum. */
export function ones(): Float64Array {
  return new Float64Array(WIDTH).fill(1);
}

/** Evaluates positions in which the player is about to deal, as described at the top of this file. */
export class Network {
  private readonly boardFeatures = new BoardFeatures();
  private readonly rows = new Int32Array(MAX_STOCK * BLOCKER_SIZE);
  private readonly factors = new Float64Array(WIDTH);
  private readonly sums = new Float64Array(WIDTH);
  private readonly blockerSums = new Float64Array(BLOCKER_WIDTH);
  // A cache of what each suit contributes to the board layer and to the blocker layer. Most lookups hit, because
  // positions that are evaluated one after another usually differ in only one or two suits.
  private readonly toBoard = Array.from({ length: SUIT_COUNT * CACHED }, () => new Float64Array(WIDTH));
  private readonly toBlocker = this.toBoard.map(() => new Float64Array(BLOCKER_WIDTH));
  private readonly keys = new Int32Array(SUIT_COUNT * CACHED * CacheKey.Size);
  /** For each suit: its cache entry for the board that is being evaluated. */
  private readonly entries = new Int32Array(SUIT_COUNT);
  private readonly ones = ones();
  private readonly firstRows = weightRows();

  /** The weights must not be changed after this, because the cache would then be stale. */
  constructor(private readonly weights: Float64Array) {}

  /** Returns the estimated log odds of a win. */
  evaluate(board: Board): number {
    const { weights, rows, sums, blockerSums, entries, toBoard } = this;
    for (let suit = 0; suit < SUIT_COUNT; suit++) entries[suit] = this.cacheSuit(board, suit);
    this.boardFeatures.write(board, rows);
    combine(weights, rows, 0, BOARD_FEATURES, this.ones, sums);

    const end = this.boardFeatures.writeBlockers(board, rows);
    for (let at = 0; at < end; at += BLOCKER_SIZE) {
      combine(weights, rows, at, BLOCKER_FEATURES, this.ones, blockerSums);
      const ownSuit = this.toBlocker[entries[rows[at + BLOCKER_FEATURES]]];
      for (let unit = 0; unit < BLOCKER_WIDTH; unit++)
        sums[unit] += rectified(blockerSums[unit] + ownSuit[unit]);
    }

    const clubs = toBoard[entries[0]];
    const spades = toBoard[entries[1]];
    const hearts = toBoard[entries[2]];
    const diamonds = toBoard[entries[3]];
    const output = this.firstRows.output * WIDTH;
    let logit = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      const sum = sums[unit] + clubs[unit] + spades[unit] + hearts[unit] + diamonds[unit];
      logit += rectified(sum) * weights[output + unit];
    }
    return logit;
  }

  /** Runs the suit layer for one suit, unless the result is already cached. Returns the index of the cache entry. */
  private cacheSuit(board: Board, suit: number): number {
    const { weights, rows, factors, sums, keys } = this;
    const hash = mix(board.filled[suit] ^ mix(board.surfaced[suit] + 3 * board.unburied[suit]));
    const entry = suit * CACHED + (hash & (CACHED - 1));
    const at = entry * CacheKey.Size;
    if (
      keys[at + CacheKey.Filled] === board.filled[suit] &&
      keys[at + CacheKey.Surfaced] === board.surfaced[suit] &&
      keys[at + CacheKey.Unburied] === board.unburied[suit] &&
      keys[at + CacheKey.RulesId] === board.rules.id
    ) {
      return entry;
    }
    keys[at + CacheKey.Filled] = board.filled[suit];
    keys[at + CacheKey.Surfaced] = board.surfaced[suit];
    keys[at + CacheKey.Unburied] = board.unburied[suit];
    keys[at + CacheKey.RulesId] = board.rules.id;

    suitFeatures(board, suit, rows);
    combine(weights, rows, 0, SUIT_FEATURES, this.ones, sums);
    // Apply ReLU by listing only the units whose sum is positive, since the others would contribute zero. To avoid a
    // branch, every unit is written to the list, but `active` advances only for a positive one.
    let active = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      rows[active] = this.firstRows.suitToBoard + unit;
      rows[WIDTH + active] = this.firstRows.suitToBlocker + unit;
      factors[active] = sums[unit];
      active += Number(sums[unit] > 0);
    }
    combine(weights, rows, 0, active, factors, this.toBoard[entry]);
    combine(weights, rows, WIDTH, active, factors, this.toBlocker[entry]);
    return entry;
  }
}
