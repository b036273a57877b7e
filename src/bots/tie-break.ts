import type { Planner } from '../search/planner.js';

/** Past these log odds, either way, the game is 95% settled, and a small slip costs too little to be worth the time. */
const OPEN_GAME = 3;
/** The network cannot tell plans apart when their log odds are this close. */
const TIE_MARGIN = 0.15;

/**
 * The best of the plans that `root` has just made. In an open game, a near tie is settled by `chanceOf`,
 * which is slower and truer.
 */
export function breakTie(root: Planner, chanceOf: (plan: number) => number): number {
  const { values, best } = root;
  if (Math.abs(values[best]) > OPEN_GAME) return best;
  const alternative = root
    .bestFirst()
    .find(
      (plan) => values[plan] > values[best] - TIE_MARGIN && root.firstStep(plan) !== root.firstStep(best),
    );
  if (alternative === undefined) return best;
  return chanceOf(alternative) > chanceOf(best) ? alternative : best;
}
