// Sequential Monte Carlo estimation with a prior. The network's estimate counts as a fixed number of samples, and real
// rollouts are added in batches until the standard error is small enough.

import type { Work } from '../base/work.js';
import type { Sample } from '../bots/rollout.js';

/** Says when sampling stops. The budget is in nodes rather than time, so the same view always gives the same answer. */
export interface Effort {
  /** Sampling stops when the standard error falls to this value. */
  readonly error: number;
  /** Sampling also stops after this much work, in nodes. */
  readonly nodes: number;
}

/** The weight of the prior: the network's estimate counts as this many rollouts. */
const ROUGH_WEIGHT = 16;
const LEAST_BATCHES = 2;

/** The variance of a win-or-lose result that has this chance of being a win. */
export function varianceOf(chance: number): number {
  return chance * (1 - chance);
}

/**
 * Estimates the mean result of some rollouts, and the standard error of that mean. It starts from a prior, `rough`,
 * which comes from the neural network. It then adds batches of samples from `playBatch`. It stops when the error is
 * down to `effort.error`, or when the work reaches `effort.nodes`.
 */
export function* sampleMean(
  rough: { readonly mean: number; readonly variance: number },
  effort: Effort,
  playBatch: (batch: number) => Work<Sample[]>,
): Work<{ mean: number; error: number }> {
  let weight = ROUGH_WEIGHT;
  let total = weight * rough.mean;
  let squares = weight * (rough.variance + rough.mean ** 2);
  let nodes = 0;
  for (let batch = 0; ; batch++) {
    for (const sample of yield* playBatch(batch)) {
      weight++;
      total += sample.result;
      squares += sample.result ** 2;
      nodes += sample.nodes;
    }
    const mean = total / weight;
    const error = Math.sqrt((squares / weight - mean ** 2) / weight);
    if (nodes >= effort.nodes || (batch + 1 >= LEAST_BATCHES && error <= effort.error))
      return { mean, error };
  }
}
