import type { Work } from '../base/work.js';

/** How closely a figure is wanted. Work is counted, not timed, so the same view always gives the same answer. */
export interface Effort {
  /** The standard error at which sampling stops. */
  readonly error: number;
  /** The work at which it stops anyway. */
  readonly nodes: number;
}

/** What one sampled stock gave, and the work that it took. */
export interface Sample {
  readonly result: number;
  readonly nodes: number;
}

/** The network's glance counts for as much as this many sampled stocks. */
const GLANCE_WEIGHT = 16;
const LEAST_LAPS = 2;

/** The variance of a game that is won with this chance. */
export function varianceOf(chance: number): number {
  return chance * (1 - chance);
}

/** Starts from a glance, and takes in laps of samples until their mean is known well enough. */
export function* sampleMean(
  glance: { readonly mean: number; readonly variance: number },
  effort: Effort,
  playLap: (lap: number) => Work<Sample[]>,
): Work<{ mean: number; error: number }> {
  let weight = GLANCE_WEIGHT;
  let total = weight * glance.mean;
  let squares = weight * (glance.variance + glance.mean ** 2);
  let nodes = 0;
  for (let lap = 0; ; lap++) {
    for (const sample of yield* playLap(lap)) {
      weight++;
      total += sample.result;
      squares += sample.result ** 2;
      nodes += sample.nodes;
    }
    const mean = total / weight;
    const error = Math.sqrt((squares / weight - mean ** 2) / weight);
    if (nodes >= effort.nodes || (lap + 1 >= LEAST_LAPS && error <= effort.error)) return { mean, error };
  }
}
