/** A chance is known to about this many points, so it is shown in steps of that. */
const STEP = 5;

export function roughPoints(share: number): number {
  return STEP * Math.round((100 * share) / STEP);
}

/** Only what is proven is called 0% or 100%. */
export function roughPercent(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  const points = roughPoints(chance);
  if (points === 0) return `${STEP}% or less`;
  return points === 100 ? `${100 - STEP}% or more` : `${points}% or so`;
}
