import { pick, type Random } from '../base/random.js';
import { shuffle } from '../cards/shuffle.js';
import { sigmoid } from '../network/network.js';
import type { Board } from '../search/board.js';
import type { Planner } from '../search/planner.js';
import type { Horizon, Playout } from './playout.js';

/** A sample is played for four deals, and the network judges the rest. */
const HORIZON: Horizon = { deals: 4, logOdds: 12 };
/** The nodes that one decision may take. Work is counted, not timed, so results repeat. */
const BUDGET = 20_000;
const MAX_ALTERNATIVES = 3;
/** A plan is an alternative if its log odds are this close to the best, and a mistake could cost this much. */
const ALTERNATIVE_MARGIN = 0.5;
const LEAST_RISK = 0.001;

/** Chooses among close plans by playing each on over the same sampled stocks. */
export class Lookahead {
  private readonly board: Board;
  private readonly playout: Playout;

  constructor(board: Board, playout: Playout) {
    this.board = board;
    this.playout = playout;
  }

  /** The best of the plans that `root` has just made. It leaves the stock shuffled. */
  choose(root: Planner, random: Random): number {
    const { board, playout } = this;
    const alternatives = this.alternatives(root);
    if (alternatives.length === 1) return root.best;

    const unseen = board.stock();
    const totals = alternatives.map(() => 0);
    const mark = board.mark();
    let samples = 0;
    // Each batch shuffles once and then starts at every card in turn, so each is dealt first equally often.
    for (playout.nodes = 0; playout.nodes < BUDGET; samples++) {
      const cut = samples % unseen.length;
      if (cut === 0) shuffle(unseen, (limit) => pick(random, limit));
      board.layStock(unseen, cut);
      alternatives.forEach((plan, index) => {
        root.approach(plan);
        board.deal();
        totals[index] += playout.playOn(HORIZON);
        board.rewind(mark);
      });
    }
    return alternatives[totals.indexOf(Math.max(...totals))];
  }

  /** Only the first step will be played, so each first step is represented by its best plan. */
  private alternatives(root: Planner): number[] {
    const { values, best } = root;
    if (1 - sigmoid(values[best]) < LEAST_RISK) return [best];
    return root
      .bestFirst()
      .filter((plan) => values[plan] > values[best] - ALTERNATIVE_MARGIN)
      .filter(
        (plan, at, all) => all.findIndex((other) => root.firstStep(other) === root.firstStep(plan)) === at,
      )
      .slice(0, MAX_ALTERNATIVES);
  }
}
