import { pick, type Random } from '../base/random.js';
import { shuffle } from '../cards/shuffle.js';
import { sigmoid } from '../network/network.js';
import type { Board } from '../search/board.js';
import type { Planner } from '../search/planner.js';
import type { Horizon, Playout } from './playout.js';

/** A sample is played for four deals, and the network judges the rest. */
const HORIZON: Horizon = { turns: 4, logOdds: 12 };
/** The nodes that one decision may take. Work is counted, not timed, so results repeat. */
const BUDGET = 20_000;
const MAX_RIVALS = 3;
/** A plan is a rival if its log odds are this close to the best, and a mistake could cost this much. */
const RIVAL_MARGIN = 0.5;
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
    const rivals = this.rivals(root);
    if (rivals.length === 1) return root.best;

    const unseen = board.stock();
    const totals = rivals.map(() => 0);
    const mark = board.mark();
    let samples = 0;
    // Each lap shuffles once and then starts at every card in turn, so each is dealt first equally often.
    for (playout.nodes = 0; playout.nodes < BUDGET; samples++) {
      const turn = samples % unseen.length;
      if (turn === 0) shuffle(unseen, (limit) => pick(random, limit));
      board.layStock(unseen, turn);
      rivals.forEach((plan, index) => {
        root.approach(plan);
        board.deal();
        totals[index] += playout.playOn(HORIZON);
        board.rewind(mark);
      });
    }
    return rivals[totals.indexOf(Math.max(...totals))];
  }

  /** Only the first step will be played, so each first step is represented by its best plan. */
  private rivals(root: Planner): number[] {
    const { values, best } = root;
    if (1 - sigmoid(values[best]) < LEAST_RISK) return [best];
    return root
      .bestFirst()
      .filter((plan) => values[plan] > values[best] - RIVAL_MARGIN)
      .filter(
        (plan, at, all) => all.findIndex((other) => root.firstStep(other) === root.firstStep(plan)) === at,
      )
      .slice(0, MAX_RIVALS);
  }
}
