// The extra search of `expertBot`: Monte Carlo comparison of the few best plans. Every plan is rolled out on the same
// sampled stock orders (common random numbers), and the plan with the best total wins.

import { pick, type Random } from '../base/random.js';
import { shuffle } from '../cards/shuffle.js';
import { sigmoid } from '../neural-network/network.js';
import type { Board } from '../search/board.js';
import type { Planner } from '../search/planner.js';
import type { Horizon, Sample } from './rollout.js';

/** Each plan is simulated for four deals, counting its own. The network estimates the rest of the game. */
const HORIZON: Horizon = { deals: 4, logOdds: 12 };
/** The node budget for one decision. Counting nodes rather than time makes the bot's choices reproducible. */
const BUDGET = 20_000;
const MAX_ALTERNATIVES = 3;
/** A plan gets rollouts only if its log odds of a win are less than this far below those of the best plan. */
const ALTERNATIVE_MARGIN = 0.5;
/** If the best plan's chance of losing is below this, `lookAhead` chooses that plan without any rollouts. */
const LEAST_RISK = 0.001;

/**
 * Compares the best few plans of the planner `root` with rollouts, and returns the index of the winner. The caller must
 * have just called `root.makePlans`. The board's stock may be left shuffled.
 */
export function lookAhead(
  board: Board,
  root: Planner,
  rollOut: (horizon: Horizon) => Sample,
  random: Random,
): number {
  if (1 - sigmoid(root.values[root.best]) < LEAST_RISK) return root.best;
  const plans = root.closePlans(ALTERNATIVE_MARGIN).slice(0, MAX_ALTERNATIVES);
  if (plans.length === 1) return root.best;

  const unseen = board.stock();
  const totals = plans.map(() => 0);
  const mark = board.mark();
  // Use the rotations of a shuffle (ABC, BCA, CAB) before shuffling again, so that each card is dealt first about
  // equally often (stratified sampling).
  for (let nodes = 0, cut = 0; nodes < BUDGET; cut = (cut + 1) % unseen.length) {
    if (cut === 0) shuffle(unseen, (limit) => pick(random, limit));
    board.setStockOrder(unseen, cut);
    for (const [index, plan] of plans.entries()) {
      root.playPops(plan);
      board.deal();
      const sample = rollOut(HORIZON);
      totals[index] += sample.result;
      nodes += sample.nodes;
      board.rewind(mark);
    }
  }
  return plans[totals.indexOf(Math.max(...totals))];
}
