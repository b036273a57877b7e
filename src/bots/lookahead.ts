import { pick, type Random } from '../base/random.js';
import { shuffle } from '../cards/shuffle.js';
import { sigmoid } from '../network/network.js';
import type { Board } from '../search/board.js';
import type { Planner } from '../search/planner.js';
import type { Horizon, Sample } from './playout.js';

/** A sample is played for four deals, and the network judges the rest. */
const HORIZON: Horizon = { deals: 4, logOdds: 12 };
/** The nodes that one decision may take. Work is counted, not timed, so results repeat. */
const BUDGET = 20_000;
const MAX_ALTERNATIVES = 3;
/** A plan is an alternative if its log odds are this close to the best, and a mistake could cost this much. */
const ALTERNATIVE_MARGIN = 0.5;
const LEAST_RISK = 0.001;

/** Chooses among close plans that `root` has just made, by playing each on over the same sampled stocks. It leaves the stock shuffled. */
export function lookAhead(
  board: Board,
  root: Planner,
  playOn: (horizon: Horizon) => Sample,
  random: Random,
): number {
  if (1 - sigmoid(root.values[root.best]) < LEAST_RISK) return root.best;
  const plans = root.closePlans(ALTERNATIVE_MARGIN).slice(0, MAX_ALTERNATIVES);
  if (plans.length === 1) return root.best;

  const unseen = board.stock();
  const totals = plans.map(() => 0);
  const mark = board.mark();
  // Each shuffle is cut at every card in turn, so each is dealt first equally often.
  for (let nodes = 0, cut = 0; nodes < BUDGET; cut = (cut + 1) % unseen.length) {
    if (cut === 0) shuffle(unseen, (limit) => pick(random, limit));
    board.layStock(unseen, cut);
    for (const [index, plan] of plans.entries()) {
      root.approach(plan);
      board.deal();
      const sample = playOn(HORIZON);
      totals[index] += sample.result;
      nodes += sample.nodes;
      board.rewind(mark);
    }
  }
  return plans[totals.indexOf(Math.max(...totals))];
}
