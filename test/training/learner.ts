// Gradient descent for the network of src/bots/network.ts: cross-entropy loss, with Adam.
import { SCALES, SUIT_FEATURES, TABLE_FEATURES } from '../../src/bots/features.js';
import {
  combine,
  ONES,
  OUTPUT,
  SUIT_TO_TABLE,
  sigmoid,
  WEIGHT_COUNT,
  WIDTH,
} from '../../src/bots/network.js';

export class Learner {
  weights = new Float64Array(WEIGHT_COUNT);
  // A scale is learned as the steps between its rows, so that what one value learns carries to the next.
  parameters = new Float64Array(WEIGHT_COUNT);
  gradient = new Float64Array(WEIGHT_COUNT);
  momentum = new Float64Array(WEIGHT_COUNT);
  variance = new Float64Array(WEIGHT_COUNT);
  updates = 0;
  suits = Array.from({ length: 4 }, () => new Float64Array(WIDTH));
  pooled = new Float64Array(WIDTH);
  table = new Float64Array(WIDTH);
  back = new Float64Array(WIDTH);

  constructor(random) {
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      const spread = at >= SUIT_TO_TABLE ? 0.4 : at < SCALES[0].firstRow * WIDTH ? 0.2 : 0.05;
      this.parameters[at] = (random() - 0.5) * spread;
    }
    this.publish();
  }

  /** `features` holds the rows of the four suits and then those of the table. */
  learn(features, target) {
    const { weights, gradient, suits, pooled, table, back } = this;
    pooled.fill(0);
    for (let suit = 0; suit < 4; suit++) {
      const sums = suits[suit];
      combine(weights, features[suit], ONES, SUIT_FEATURES, sums);
      for (let unit = 0; unit < WIDTH; unit++) pooled[unit] += (sums[unit] + Math.abs(sums[unit])) / 2;
    }
    combine(weights, features[4], ONES, TABLE_FEATURES, table);
    for (let from = 0; from < WIDTH; from++) {
      const value = pooled[from];
      const first = SUIT_TO_TABLE + from * WIDTH;
      if (value > 0) for (let unit = 0; unit < WIDTH; unit++) table[unit] += value * weights[first + unit];
    }
    let logit = 0;
    for (let unit = 0; unit < WIDTH; unit++) logit += Math.max(table[unit], 0) * weights[OUTPUT + unit];

    const error = sigmoid(logit) - target;
    for (let unit = 0; unit < WIDTH; unit++) {
      gradient[OUTPUT + unit] += error * Math.max(table[unit], 0);
      table[unit] = table[unit] > 0 ? error * weights[OUTPUT + unit] : 0;
    }
    this.spread(features[4], TABLE_FEATURES, table);
    for (let from = 0; from < WIDTH; from++) {
      const value = pooled[from];
      const first = SUIT_TO_TABLE + from * WIDTH;
      if (value === 0) continue;
      let sum = 0;
      for (let unit = 0; unit < WIDTH; unit++) {
        gradient[first + unit] += value * table[unit];
        sum += weights[first + unit] * table[unit];
      }
      back[from] = sum;
    }
    for (let suit = 0; suit < 4; suit++) {
      const sums = suits[suit];
      for (let unit = 0; unit < WIDTH; unit++) sums[unit] = sums[unit] > 0 ? back[unit] : 0;
      this.spread(features[suit], SUIT_FEATURES, sums);
    }
  }

  spread(rows, count, errors) {
    const { gradient } = this;
    for (let unit = 0; unit < WIDTH; unit++) {
      const error = errors[unit];
      if (error !== 0)
        for (let feature = 0; feature < count; feature++) gradient[(rows[feature] << 5) | unit] += error;
    }
  }

  update(rate) {
    const { parameters, gradient, momentum, variance } = this;
    for (const { firstRow, low, high } of SCALES) {
      for (let at = (firstRow + high - low) * WIDTH - 1; at >= firstRow * WIDTH; at--)
        gradient[at] += gradient[at + WIDTH];
    }
    const step = rate * Math.sqrt(1 - 0.999 ** ++this.updates);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      momentum[at] = 0.9 * momentum[at] + 0.1 * gradient[at] + 1e-30;
      variance[at] = 0.999 * variance[at] + 0.001 * gradient[at] * gradient[at] + 1e-30;
      parameters[at] -= (step * momentum[at]) / (Math.sqrt(variance[at]) + 1e-3);
    }
    gradient.fill(0);
    this.publish();
  }

  publish() {
    const { weights } = this;
    weights.set(this.parameters);
    for (const { firstRow, low, high } of SCALES) {
      for (let at = (firstRow + 1) * WIDTH; at < (firstRow + high - low + 1) * WIDTH; at++)
        weights[at] += weights[at - WIDTH];
    }
  }
}
