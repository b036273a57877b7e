import type { Random } from '../../base/random.js';
import { SUIT_COUNT } from '../../cards/card.js';
import { LAYOUT } from '../feature-rows.js';
import { BOARD_FEATURES, SUIT_FEATURES, WIDTH } from '../layer-sizes.js';
import { combine, ones, sigmoid, weightRows } from '../network.js';

/** The rows that a position picks: those of each suit, and those of the whole board. */
export interface Picks {
  readonly suits: readonly Int32Array[];
  readonly board: Int32Array;
}

const ROWS = weightRows();
const WEIGHT_COUNT = ROWS.count * WIDTH;
const SUIT_TO_BOARD = ROWS.suitToBoard * WIDTH;
const OUTPUT = ROWS.output * WIDTH;
const RANKS_END = LAYOUT.features.kingStateByRules.firstRow * WIDTH;
const SUIT_FEATURES_END = LAYOUT.features.rules.firstRow * WIDTH;
const SCALES = Object.values(LAYOUT.features).filter(({ isScale }) => isScale);
const ONES = ones();

// How widely the first weights are spread. The rows of a scale add up, so they start smaller.
const LAYER_SPREAD = 0.4;
const RANK_SPREAD = 0.2;
const OTHER_SPREAD = 0.05;
/** A revived unit of the board layer listens to suit units that have grown loud, so it starts softly. */
const REVIVED_SPREAD = 0.1;
/** A unit that is above zero in a smaller share of positions than this is dead: it gets no gradient to learn from. */
const LEAST_ACTIVITY = 0.002;

// Adam's settings. `TINY` keeps idle averages from decaying into subnormal numbers, which are slow.
const MOMENTUM_DECAY = 0.9;
const VARIANCE_DECAY = 0.999;
const EPSILON = 1e-3;
const TINY = 1e-30;

function firstSpread(at: number): number {
  if (at >= SUIT_TO_BOARD) return LAYER_SPREAD;
  return at < RANKS_END ? RANK_SPREAD : OTHER_SPREAD;
}

/** Gradient descent for `Network`: cross-entropy loss, with Adam. */
export class Learner {
  readonly weights = new Float64Array(WEIGHT_COUNT);
  /** A scale is learned as the steps between its rows, so that what one value learns carries to the next. */
  private readonly parameters = new Float64Array(WEIGHT_COUNT);
  private readonly gradient = new Float64Array(WEIGHT_COUNT);
  private readonly momentum = new Float64Array(WEIGHT_COUNT);
  private readonly variance = new Float64Array(WEIGHT_COUNT);
  private updates = 0;
  // The sums of each layer on the way forward, which become its errors on the way back.
  private readonly suitSums = Array.from({ length: SUIT_COUNT }, () => new Float64Array(WIDTH));
  private readonly pooled = new Float64Array(WIDTH);
  private readonly boardSums = new Float64Array(WIDTH);
  // Since the last revival: the positions learned from, and in how many of them each unit was above zero.
  private positions = 0;
  private readonly suitActivity = new Int32Array(WIDTH);
  private readonly boardActivity = new Int32Array(WIDTH);

  constructor(private readonly random: Random) {
    for (let at = 0; at < WEIGHT_COUNT; at++) this.reset(at, firstSpread(at));
    this.publish();
  }

  /** Goes on from weights that were learned before. */
  resume(weights: Float64Array): void {
    this.parameters.set(weights);
    for (const { firstRow, low, high } of SCALES) {
      for (let at = (firstRow + 1) * WIDTH; at < (firstRow + high - low + 1) * WIDTH; at++)
        this.parameters[at] -= weights[at - WIDTH];
    }
    this.publish();
  }

  /** Adds the gradient that moves a position's chance towards `target`. */
  learn(picks: Picks, target: number): void {
    const { weights, gradient, suitSums, pooled, boardSums } = this;
    const error = sigmoid(this.forward(picks)) - target;
    this.positions++;
    for (let unit = 0; unit < WIDTH; unit++) {
      this.suitActivity[unit] += Number(suitSums[0][unit] > 0);
      this.boardActivity[unit] += Number(boardSums[unit] > 0);
      gradient[OUTPUT + unit] += error * Math.max(boardSums[unit], 0);
      boardSums[unit] = boardSums[unit] > 0 ? error * weights[OUTPUT + unit] : 0;
    }
    this.blame(picks.board, BOARD_FEATURES, boardSums);
    for (let from = 0; from < WIDTH; from++) {
      const value = pooled[from];
      const first = SUIT_TO_BOARD + from * WIDTH;
      if (value === 0) continue;
      let sum = 0;
      for (let unit = 0; unit < WIDTH; unit++) {
        gradient[first + unit] += value * boardSums[unit];
        sum += weights[first + unit] * boardSums[unit];
      }
      pooled[from] = sum;
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const sums = suitSums[suit];
      for (let unit = 0; unit < WIDTH; unit++) sums[unit] = sums[unit] > 0 ? pooled[unit] : 0;
      this.blame(picks.suits[suit], SUIT_FEATURES, sums);
    }
  }

  /** Takes one step down the gradients gathered since the last. */
  update(rate: number): void {
    const { parameters, gradient, momentum, variance } = this;
    for (const { firstRow, low, high } of SCALES) {
      for (let at = (firstRow + high - low) * WIDTH - 1; at >= firstRow * WIDTH; at--)
        gradient[at] += gradient[at + WIDTH];
    }
    const step = rate * Math.sqrt(1 - VARIANCE_DECAY ** ++this.updates);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      momentum[at] = MOMENTUM_DECAY * momentum[at] + (1 - MOMENTUM_DECAY) * gradient[at] + TINY;
      variance[at] =
        VARIANCE_DECAY * variance[at] + (1 - VARIANCE_DECAY) * gradient[at] * gradient[at] + TINY;
      parameters[at] -= (step * momentum[at]) / (Math.sqrt(variance[at]) + EPSILON);
    }
    gradient.fill(0);
    this.publish();
  }

  /** Gives each dead unit new inputs. Its outputs start at zero, so that nothing learned is disturbed. */
  revive(): void {
    const least = this.positions * LEAST_ACTIVITY;
    for (let unit = 0; unit < WIDTH; unit++) {
      if (this.suitActivity[unit] >= least) continue;
      for (let at = unit; at < SUIT_FEATURES_END; at += WIDTH) this.reset(at, firstSpread(at));
      for (let to = 0; to < WIDTH; to++) this.reset(SUIT_TO_BOARD + unit * WIDTH + to, 0);
    }
    for (let unit = 0; unit < WIDTH; unit++) {
      if (this.boardActivity[unit] >= least) continue;
      for (let at = SUIT_FEATURES_END + unit; at < SUIT_TO_BOARD; at += WIDTH) this.reset(at, OTHER_SPREAD);
      for (let at = SUIT_TO_BOARD + unit; at < OUTPUT; at += WIDTH) this.reset(at, REVIVED_SPREAD);
      this.reset(OUTPUT + unit, 0);
    }
    this.positions = 0;
    this.suitActivity.fill(0);
    this.boardActivity.fill(0);
    this.publish();
  }

  private reset(at: number, spread: number): void {
    this.parameters[at] = (this.random() - 0.5) * spread;
    this.momentum[at] = 0;
  }

  /** What `Network.evaluate` gives, but with the sums of every layer kept. */
  private forward(picks: Picks): number {
    const { weights, suitSums, pooled, boardSums } = this;
    pooled.fill(0);
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const sums = suitSums[suit];
      combine(weights, picks.suits[suit], ONES, SUIT_FEATURES, sums);
      // The rectified sum, without a branch.
      for (let unit = 0; unit < WIDTH; unit++) pooled[unit] += (sums[unit] + Math.abs(sums[unit])) / 2;
    }
    combine(weights, picks.board, ONES, BOARD_FEATURES, boardSums);
    for (let from = 0; from < WIDTH; from++) {
      const value = pooled[from];
      const first = SUIT_TO_BOARD + from * WIDTH;
      if (value > 0)
        for (let unit = 0; unit < WIDTH; unit++) boardSums[unit] += value * weights[first + unit];
    }
    let logit = 0;
    for (let unit = 0; unit < WIDTH; unit++) logit += Math.max(boardSums[unit], 0) * weights[OUTPUT + unit];
    return logit;
  }

  private blame(rows: Int32Array, count: number, errors: Float64Array): void {
    const { gradient } = this;
    for (let unit = 0; unit < WIDTH; unit++) {
      const error = errors[unit];
      if (error === 0) continue;
      for (let feature = 0; feature < count; feature++) gradient[(rows[feature] * WIDTH) | unit] += error;
    }
  }

  private publish(): void {
    const { weights } = this;
    weights.set(this.parameters);
    for (const { firstRow, low, high } of SCALES) {
      for (let at = (firstRow + 1) * WIDTH; at < (firstRow + high - low + 1) * WIDTH; at++)
        weights[at] += weights[at - WIDTH];
    }
  }
}
