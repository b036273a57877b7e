import type { Work } from '../base/work.js';
import type { Sample } from '../bots/playout.js';

/** How closely a figure is wanted. Work is counted, not timed, so the same view always gives the same answer. */
export interface Effort {
  /** The standard error at which sampling stops. */
  readonly error: number;
  /** The work at which it stops anyway. */
  readonly nodes: number;
}

/** The network's rough chance counts for as much as this many sampled stocks. */
const ROUGH_WEIGHT = 16;
const LEAST_BATCHES = 2;

/** The variance of a game that is won with this chance. */
export function varianceOf(chance: number): number {
  return chance * (1 - chance);
}

/** Starts from a rough chance, and takes in batches of samples until their mean is known well enough. */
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
