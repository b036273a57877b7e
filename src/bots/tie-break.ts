import { sigmoid } from '../network/network.js';
import type { Board } from '../search/board.js';
import type { Planner } from '../search/planner.js';
import { meanAfterDeal } from './unseen.js';

/** Past these log odds, either way, the game is 95% settled, and a small slip costs too little to be worth the time. */
const OPEN_GAME = 3;
/** The network cannot tell plans apart when their log odds are this close. */
const TIE_MARGIN = 0.15;

/**
 * The best of the plans that `root` has just made. In an open game, a near tie is settled by looking one deal
 * ahead with `inner`, over every card that could come.
 */
export function breakTie(board: Board, root: Planner, inner: Planner): number {
  const { values, best } = root;
  if (Math.abs(values[best]) > OPEN_GAME) return best;
  const rival = root
    .bestFirst()
    .find(
      (plan) => values[plan] > values[best] - TIE_MARGIN && root.firstStep(plan) !== root.firstStep(best),
    );
  if (rival === undefined) return best;

  const chanceOf = (plan: number): number => {
    const mark = board.mark();
    root.approach(plan);
    const chance = meanAfterDeal(board, () => {
      inner.makePlans();
      return sigmoid(inner.values[inner.best]);
    });
    board.rewind(mark);
    return chance;
  };
  return chanceOf(rival) > chanceOf(best) ? rival : best;
}
