/** The bounds of a 95% confidence interval. */
export type Interval = readonly [low: number, high: number];

/** The standard normal quantile for a two-sided 95% interval. */
const Z = 1.959964;

/** The 95% Wilson score interval for a rate. Unlike the normal approximation, it is accurate near 0 and 1. */
export function wilson(successes: number, trials: number): Interval {
  const centre = successes + (Z * Z) / 2;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4);
  const scale = trials + Z * Z;
  return [
    successes === 0 ? 0 : (centre - spread) / scale,
    successes === trials ? 1 : (centre + spread) / scale,
  ];
}

/**
 * The 95% Agresti-Min interval for the difference between two paired rates. `onlyFirst` and `onlySecond` count the
 * pairs in which only one side succeeded.
 */
export function pairedInterval(onlyFirst: number, onlySecond: number, pairs: number): Interval {
  const size = pairs + 2;
  const lead = onlyFirst - onlySecond;
  const spread = Z * Math.sqrt(onlyFirst + onlySecond + 1 - (lead * lead) / size);
  return [Math.max(-1, (lead - spread) / size), Math.min(1, (lead + spread) / size)];
}
