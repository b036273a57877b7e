import { pick, type Random } from '../base/random.js';
import { shuffle } from '../cards/shuffle.js';
import { sigmoid } from '../network/network.js';
import type { Board } from '../search/board.js';
import { Outcome } from '../search/outcome.js';
import type { Planner } from '../search/planner.js';
import { Search } from '../search/search.js';

/** How many deals a sample is played for, before the network judges the rest. */
const HORIZON = 4;
/** The positions that one decision may have valued. Work is counted, not timed, so results repeat. */
const BUDGET = 4000;
const MAX_RIVALS = 3;
/** A plan is a rival if its log odds are this close to the best, and a mistake could cost this much. */
const RIVAL_MARGIN = 0.5;
const LEAST_RISK = 0.001;
/** Nor may its chance be further below than this, so that the chance holds steady from one hint to the next. */
const MAX_CHANCE_GAP = 0.04;

/** A sample's endgame that this many nodes do not win counts as lost. */
const ENDGAME_NODES = 2000;
// What such a search costs, in valued positions.
const SETUP_WORK = 10;
const NODES_PER_VALUE = 4;

/** Chooses among close plans by playing each on over the same sampled stocks. */
export class Lookahead {
  private readonly board: Board;
  private readonly planner: Planner;
  private work = 0;

  constructor(board: Board, planner: Planner) {
    this.board = board;
    this.planner = planner;
  }

  /** The best of the plans that `root` has just made. */
  choose(root: Planner, random: Random): number {
    const { board } = this;
    const rivals = this.rivals(root);
    if (rivals.length === 1) return root.best;

    const stock = board.cards.slice(board.dealt, board.length);
    const unseen = stock.slice();
    const totals = rivals.map(() => 0);
    const mark = board.mark();
    let samples = 0;
    // Each lap shuffles once and then starts at every card in turn, so each is dealt first equally often.
    for (this.work = 0; this.work < BUDGET; samples++) {
      const turn = samples % unseen.length;
      if (turn === 0) shuffle(unseen, (limit) => pick(random, limit));
      board.cards.set(unseen.subarray(turn), board.dealt);
      board.cards.set(unseen.subarray(0, turn), board.length - turn);
      rivals.forEach((plan, index) => {
        root.approach(plan);
        totals[index] += this.playOn();
        board.rewind(mark);
      });
    }
    board.cards.set(stock, board.dealt);
    return rivals[totals.indexOf(Math.max(...totals))];
  }

  /** Only the first step will be played, so each first step is represented by its best plan. */
  private rivals(root: Planner): number[] {
    const { values, best } = root;
    if (1 - sigmoid(values[best]) < LEAST_RISK) return [best];
    return root
      .bestFirst()
      .filter((plan) => values[plan] > values[best] - RIVAL_MARGIN)
      .filter((plan) => sigmoid(values[plan]) > sigmoid(values[best]) - MAX_CHANCE_GAP)
      .filter(
        (plan, at, all) => all.findIndex((other) => root.firstStep(other) === root.firstStep(plan)) === at,
      )
      .slice(0, MAX_RIVALS);
  }

  private playOn(): number {
    const { board, planner } = this;
    for (let deals = 1; ; deals++) {
      board.deal();
      if (board.dealt === board.length) {
        const search = new Search(board);
        const won = search.finish(ENDGAME_NODES) === Outcome.Won;
        this.work += SETUP_WORK + search.nodes / NODES_PER_VALUE;
        return Number(won);
      }
      planner.makePlans();
      this.work += planner.count;
      if (deals === HORIZON) return sigmoid(planner.values[planner.best]);
      planner.approach(planner.best);
    }
  }
}
