import type { Work } from '../base/work.js';
import { type Board, DEAL } from '../search/board.js';
import { ExactSearch } from '../search/exact-search.js';
import { KNOWN_CARDS, LastDig, NODES_PER_DIG } from '../search/last-dig.js';
import { type Evaluator, Planner } from '../search/planner.js';
import { Verdict } from '../search/verdict.js';
import { NODES_PER_PLAN } from './playout.js';
import { meanOverCardAt } from './unseen.js';

/** With at most this many cards in the stock, every order of them is worked through. */
export const ENDGAME_CARDS = 4;

/** A deep waste can have one winning set of commits among many. So this is well above the width that the bots play by. */
const PLANNER_WIDTH = 256;
/** Setting up a search takes about as long as this many nodes. */
const SETUP_NODES = 30;
/** The chance when every plan that was tried loses on every order, but some were not tried. Only a proof gives 0. */
export const FAINT_CHANCE = 1e-4;
/** Means of the same fractions can differ in their last digits. */
const ROUNDING = 1e-9;

/** A first step, and the chance of winning with it. */
export interface Choice {
  readonly step: number;
  readonly chance: number;
  /** Whether every plan was worked through. Otherwise the chance is the least that it can be. */
  readonly isExact: boolean;
}

/**
 * The exact chance of winning with the last few cards unseen: the best plan's mean over the next card, and so on to
 * the end. The likeliest plan is played out on every order of the stock, whatever the budget, down to a last dig that
 * is always decided. The budget only limits the search for a better plan. So the chance is one that a player can get.
 */
export class Endgame {
  private readonly lastDig: LastDig;
  /** By the number of cards in the stock. */
  private readonly planners: Planner[];
  private nodesLeft = 0;
  private isComplete = true;
  private firstStep = DEAL;

  constructor(
    private readonly board: Board,
    evaluator: Evaluator,
  ) {
    this.lastDig = new LastDig(board);
    this.planners = Array.from(
      { length: ENDGAME_CARDS + 1 },
      () => new Planner(board, evaluator, PLANNER_WIDTH),
    );
  }

  /** Does the work of `chance` or `chanceAfter` within a budget of nodes. */
  *within(nodes: number, value: Work<number>): Work<Choice> {
    this.nodesLeft = nodes;
    this.isComplete = true;
    const chance = yield* value;
    if (chance > 0 && this.board.stockSize() <= KNOWN_CARDS) this.firstStep = this.lastDig.winningStep();
    return {
      step: this.firstStep,
      chance: chance === 0 && !this.isComplete ? FAINT_CHANCE : chance,
      isExact: this.isComplete,
    };
  }

  /** The chance of the board, with the player to move. */
  *chance(): Work<number> {
    const { board } = this;
    if (board.stockSize() <= KNOWN_CARDS) {
      this.nodesLeft -= NODES_PER_DIG;
      yield NODES_PER_DIG;
      return Number(this.lastDig.canWin());
    }
    const planner = this.planners[board.stockSize()];
    planner.makePlans(Number.POSITIVE_INFINITY);
    this.nodesLeft -= planner.count;
    yield NODES_PER_PLAN * planner.count;
    const plans = planner.bestFirst();
    let best = { plan: plans[0], chance: yield* this.chanceOfPlan(planner, plans[0]) };

    const ceiling = best.chance < 1 && plans.length > 1 ? yield* this.ceiling(board.dealt) : best.chance;
    for (let at = 1; at < plans.length && best.chance < ceiling - ROUNDING && this.nodesLeft > 0; at++) {
      const chance = yield* this.chanceOfPlan(planner, plans[at]);
      if (chance > best.chance + ROUNDING) best = { plan: plans[at], chance };
    }
    if (best.chance < ceiling - ROUNDING && (this.nodesLeft <= 0 || !planner.isComplete))
      this.isComplete = false;
    this.firstStep = planner.firstStep(best.plan);
    return best.chance;
  }

  /** The mean chance over the cards that `turnUp` could turn up. */
  chanceAfter(turnUp: () => void): Work<number> {
    return meanOverCardAt(this.board, this.board.dealt, () => {
      turnUp();
      return this.chance();
    });
  }

  private *chanceOfPlan(planner: Planner, plan: number): Work<number> {
    const mark = this.board.mark();
    planner.approach(plan);
    const chance = yield* this.chanceAfter(() => this.board.deal());
    this.board.rewind(mark);
    return chance;
  }

  /** The share of the stock's orders that a player who saw them is not proven to lose. No plan does better. */
  private *ceiling(place: number): Work<number> {
    const { board } = this;
    if (place >= board.length - KNOWN_CARDS) return Number((yield* this.solve()) !== Verdict.Unwinnable);
    return yield* meanOverCardAt(board, place, () => this.ceiling(place + 1));
  }

  private *solve(): Work<Verdict> {
    if (this.nodesLeft <= 0) return Verdict.Unknown;
    const search = new ExactSearch(this.board);
    const verdict = yield* search.decide(this.nodesLeft);
    this.nodesLeft -= SETUP_NODES + search.nodes;
    yield SETUP_NODES;
    return verdict;
  }
}
