/** Estimates are kept at least this far from 0 and 1, because those two values mean a proven loss and a proven win. */
const LEAST_DOUBT = 1e-6;

/** Chances are shown in steps of this many percentage points, which is about their accuracy. */
const STEP = 5;

export function clampEstimate(chance: number): number {
  return Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, chance));
}

export function logOddsOf(chance: number): number {
  return Math.log(chance / (1 - chance));
}

export function roughPoints(share: number): number {
  return STEP * Math.round((100 * share) / STEP);
}

/** Formats a chance as text such as "about 65%" or "under 5%". Only a proven result is shown as "0%" or "100%". */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  const rounded = roughPoints(chance);
  if (rounded === 0) return `under ${STEP}%`;
  return rounded === 100 ? `over ${100 - STEP}%` : `about ${rounded}%`;
}
