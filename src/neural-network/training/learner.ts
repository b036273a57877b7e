// Fits the network's weights to examples, by backpropagation of the cross-entropy loss and the Adam optimizer.
//
// Each value of a feature has its own row of weights. For a feature with ordered values, such as a count, the optimizer
// learns the differences between neighbouring rows. For example, row 2 is row 0 plus two differences. An update for one
// value then also moves the rows of the other values, so rare values learn from common ones.

import type { Random } from '../../base/random.js';
import { SUIT_COUNT } from '../../cards/card.js';
import { LAYOUT } from '../feature-rows.js';
import {
  BLOCKER_FEATURES,
  BLOCKER_SIZE,
  BLOCKER_WIDTH,
  BOARD_FEATURES,
  SUIT_FEATURES,
  WIDTH,
} from '../layer-sizes.js';
import { combine, ones, rectified, sigmoid, weightRows } from '../network.js';
import { BLOCKERS_START, BOARD_START, MAX_LENGTH } from './examples.js';

const ROWS = weightRows();
const WEIGHT_COUNT = ROWS.count * WIDTH;
const ONES = ones();
/**
 * The indexes of the weight rows that carry the suit layer's output to later layers. The first `WIDTH` rows lead to the
 * board layer, and the next `WIDTH` to the blocker layer.
 */
const SUIT_OUTPUTS = Int32Array.from({ length: 2 * WIDTH }, (_, unit) => ROWS.suitToBoard + unit);

/**
 * The indexes, in ascending order, of the weights that are trained as a difference from the weight one row earlier.
 * These are the weights of ordered features, such as counts, except for each feature's first row.
 */
const DIFFERENCES = Object.values(LAYOUT.features)
  .filter(({ isScale }) => isScale)
  .flatMap(({ firstRow, low, high }) =>
    Array.from({ length: (high - low) * WIDTH }, (_, at) => (firstRow + 1) * WIDTH + at),
  );

// The initial weights are drawn uniformly from a range that is centred on zero. These are the widths of that range, for
// the weights between layers and for the weights of the input features.
const MATRIX_SPREAD = 0.3;
const FEATURE_SPREAD = 0.15;
/**
 * Scales down the random initial parameters of an ordered feature, such as a count. Each of its weights is the running
 * sum of several parameters, and would otherwise start too large.
 */
const DIFFERENCE_FACTOR = 0.25;

// Adam's hyperparameters. `TINY` is added to Adam's running averages at every step. Without it, the averages of a
// weight that gets no gradient would decay into subnormal floats, which are slow.
const MOMENTUM_DECAY = 0.9;
const VARIANCE_DECAY = 0.999;
const EPSILON = 1e-3;
const TINY = 1e-30;

/**
 * Returns the width of the range from which the weight at index `at` gets its random initial value. It returns 0 for
 * the second half of each of the blocker layer's rows, which is never used. Those weights then stay 0, and compress
 * well in `weights.ts`.
 */
function firstSpread(at: number): number {
  const row = Math.floor(at / WIDTH);
  const isBlockerFeature = row >= LAYOUT.features.blockerDepth.firstRow && row < ROWS.suitToBoard;
  const isBlockerRow = isBlockerFeature || (row >= ROWS.suitToBlocker && row < ROWS.output);
  if (isBlockerRow && at % WIDTH >= BLOCKER_WIDTH) return 0;
  return row < ROWS.suitToBoard ? FEATURE_SPREAD : MATRIX_SPREAD;
}

const vectors = (count: number, width: number): Float64Array[] =>
  Array.from({ length: count }, () => new Float64Array(width));

export class Learner {
  readonly weights = new Float64Array(WEIGHT_COUNT);
  readonly gradient = new Float64Array(WEIGHT_COUNT);
  /**
   * The values that Adam updates. Most are simply the weights. For an ordered feature, such as a count, each parameter
   * is the difference between the weights for two neighbouring values.
   */
  private readonly parameters = new Float64Array(WEIGHT_COUNT);
  private readonly momentum = new Float64Array(WEIGHT_COUNT);
  private readonly variance = new Float64Array(WEIGHT_COUNT);
  private updates = 0;
  // The outputs of each layer, as `evaluate` leaves them. `learn` overwrites them with their gradients.
  private readonly suits = vectors(SUIT_COUNT, WIDTH);
  private readonly suitsToBlocker = vectors(SUIT_COUNT, BLOCKER_WIDTH);
  private readonly blockers = vectors(MAX_LENGTH, BLOCKER_WIDTH);
  private readonly board = new Float64Array(WIDTH);
  /** `allSuits` is the sum of the suit layer's outputs over the four suits. */
  private readonly allSuits = new Float64Array(WIDTH);
  private readonly scratch = new Float64Array(WIDTH);

  /** `start` is either the weights to start from, or a random number generator with which to make random weights. */
  constructor(start: Float64Array | Random) {
    const { parameters } = this;
    const isRandom = typeof start === 'function';
    parameters.set(isRandom ? parameters.map((_, at) => (start() - 0.5) * firstSpread(at)) : start);
    for (const at of DIFFERENCES)
      parameters[at] = isRandom ? parameters[at] * DIFFERENCE_FACTOR : start[at] - start[at - WIDTH];
    this.computeWeights();
  }

  /**
   * The forward pass for a stored position. It returns the log odds, and keeps every layer's outputs for
   * backpropagation.
   */
  evaluate(rows: Int32Array, length: number): number {
    const { weights, suits, suitsToBlocker, board, allSuits, scratch } = this;
    allSuits.fill(0);
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const outputs = suits[suit];
      combine(weights, rows, suit * SUIT_FEATURES, SUIT_FEATURES, ONES, outputs);
      for (let unit = 0; unit < WIDTH; unit++) allSuits[unit] += outputs[unit] = rectified(outputs[unit]);
      combine(weights, SUIT_OUTPUTS, WIDTH, WIDTH, outputs, suitsToBlocker[suit]);
    }
    combine(weights, rows, BOARD_START, BOARD_FEATURES, ONES, board);
    for (let at = BLOCKERS_START; at < length; at += BLOCKER_SIZE) {
      const outputs = this.blockers[at];
      const ownSuit = suitsToBlocker[rows[at + BLOCKER_FEATURES]];
      combine(weights, rows, at, BLOCKER_FEATURES, ONES, outputs);
      for (let unit = 0; unit < BLOCKER_WIDTH; unit++)
        board[unit] += outputs[unit] = rectified(outputs[unit] + ownSuit[unit]);
    }
    combine(weights, SUIT_OUTPUTS, 0, WIDTH, allSuits, scratch);
    let logit = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      board[unit] = rectified(board[unit] + scratch[unit]);
      logit += board[unit] * weights[ROWS.output * WIDTH + unit];
    }
    return logit;
  }

  /** Adds the gradient of one example to `gradient`. */
  learn(rows: Int32Array, length: number, target: number): void {
    const { weights, gradient, suits, suitsToBlocker, board, allSuits, scratch } = this;
    const error = sigmoid(this.evaluate(rows, length)) - target;
    for (let unit = 0, at = ROWS.output * WIDTH; unit < WIDTH; unit++, at++) {
      gradient[at] += error * board[unit];
      board[unit] = board[unit] > 0 ? error * weights[at] : 0;
    }
    this.backToFeatures(rows, BOARD_START, BOARD_FEATURES, board);

    for (const errors of suitsToBlocker) errors.fill(0);
    for (let at = BLOCKERS_START; at < length; at += BLOCKER_SIZE) {
      const errors = this.blockers[at];
      const ownSuit = suitsToBlocker[rows[at + BLOCKER_FEATURES]];
      for (let unit = 0; unit < BLOCKER_WIDTH; unit++)
        ownSuit[unit] += errors[unit] = errors[unit] > 0 ? board[unit] : 0;
      this.backToFeatures(rows, at, BLOCKER_FEATURES, errors);
    }

    for (let unit = 0; unit < WIDTH; unit++)
      scratch[unit] = this.backToUnit(ROWS.suitToBoard + unit, allSuits[unit], board);
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const errors = suits[suit];
      for (let unit = 0; unit < WIDTH; unit++) {
        if (errors[unit] === 0) continue;
        errors[unit] =
          scratch[unit] + this.backToUnit(ROWS.suitToBlocker + unit, errors[unit], suitsToBlocker[suit]);
      }
      this.backToFeatures(rows, suit * SUIT_FEATURES, SUIT_FEATURES, errors);
    }
  }

  /** Takes one step of Adam with the gradient gathered since the last step. */
  update(rate: number): void {
    const { parameters, gradient, momentum, variance } = this;
    for (let index = DIFFERENCES.length - 1; index >= 0; index--)
      gradient[DIFFERENCES[index] - WIDTH] += gradient[DIFFERENCES[index]];
    const step = rate * Math.sqrt(1 - VARIANCE_DECAY ** ++this.updates);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      momentum[at] = MOMENTUM_DECAY * momentum[at] + (1 - MOMENTUM_DECAY) * gradient[at] + TINY;
      variance[at] =
        VARIANCE_DECAY * variance[at] + (1 - VARIANCE_DECAY) * gradient[at] * gradient[at] + TINY;
      parameters[at] -= (step * momentum[at]) / (Math.sqrt(variance[at]) + EPSILON);
    }
    gradient.fill(0);
    this.computeWeights();
  }

  /**
   * Backpropagates a layer's `errors` to the weights of its input features. Each feature selected one row of weights,
   * and `errors` is added to that row's gradient. The `count` row numbers are in `rows`, from index `first`.
   */
  private backToFeatures(rows: Int32Array, first: number, count: number, errors: Float64Array): void {
    const { gradient } = this;
    for (let unit = 0; unit < errors.length; unit++) {
      const error = errors[unit];
      if (error === 0) continue;
      for (let at = first; at < first + count; at++) gradient[(rows[at] * WIDTH) | unit] += error;
    }
  }

  /**
   * Backpropagates from a later layer's `errors` to one unit of the suit layer. It adds to the gradient of the weights
   * between them, and returns that unit's error.
   */
  private backToUnit(row: number, output: number, errors: Float64Array): number {
    const { weights, gradient } = this;
    let error = 0;
    for (let unit = 0; unit < errors.length; unit++) {
      gradient[row * WIDTH + unit] += output * errors[unit];
      error += weights[row * WIDTH + unit] * errors[unit];
    }
    return error;
  }

  private computeWeights(): void {
    const { weights } = this;
    weights.set(this.parameters);
    for (const at of DIFFERENCES) weights[at] += weights[at - WIDTH];
  }
}
