/** Only a proof gives 0 or 1. An estimate stays this far from both. */
const LEAST_DOUBT = 1e-6;

/** A chance is known to about this many points, so it is shown in steps of that. */
const STEP = 5;

export function unproven(chance: number): number {
  return Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, chance));
}

export function logOddsOf(chance: number): number {
  return Math.log(chance / (1 - chance));
}

export function roughPoints(share: number): number {
  return STEP * Math.round((100 * share) / STEP);
}

/** A chance in words, no more finely than it is known. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  const rounded = roughPoints(chance);
  if (rounded === 0) return `under ${STEP}%`;
  return rounded === 100 ? `over ${100 - STEP}%` : `about ${rounded}%`;
}
