// An expectimax search for the last few cards of the stock. A plan is a sequence of plays that ends with a deal. At
// each level, the search takes the best plan, and averages over the cards that the deal could reveal. With at most one
// card left in the stock, `LastDig` solves the position exactly.
//
// The plan that the network rates highest is always searched to the end of the game, even if that exceeds the node
// budget. The budget limits only how many other plans are tried. The result is therefore the true chance of the best
// plan that was tried. If the budget runs out, a better plan may exist, so the result is a lower bound.

import type { Work } from '../base/work.js';
import { type Board, DEAL } from '../search/board.js';
import { ExactSearch } from '../search/exact-search.js';
import { KNOWN_CARDS, LastDig, NODES_PER_DIG } from '../search/last-dig.js';
import { type Evaluator, Planner } from '../search/planner.js';
import { Verdict } from '../search/verdict.js';
import { NODES_PER_PLAN } from './rollout.js';
import { meanOverCardAt } from './unseen.js';

/** The endgame starts when the stock has this many cards. From then on, every order of the stock is searched. */
export const ENDGAME_CARDS = 4;

/**
 * The planner's beam width in the endgame. It is wider than the bots' usual beam, because a narrow beam could drop the
 * only sequence of plays that wins.
 */
const PLANNER_WIDTH = 256;
/** The approximate cost of creating an `ExactSearch`, in nodes. */
const SETUP_NODES = 30;
/**
 * The chance reported when no win was found but the search was incomplete. A chance of exactly 0 is kept for proven
 * losses.
 */
export const FAINT_CHANCE = 1e-4;
/** The tolerance for floating-point error when two chances are compared. */
const ROUNDING = 1e-9;

/** The result of choosing a plan: its first step, as a number for `Board.play`, and its chance of winning. */
export interface Choice {
  readonly step: number;
  readonly chance: number;
  /** Whether `chance` is exact. If not, it is the network's estimate, or a lower bound from an incomplete search. */
  readonly isExact: boolean;
}

/** The expectimax search that is described at the top of this file. */
export class Endgame {
  private readonly lastDig: LastDig;
  /** One planner for each size of the stock, so that a recursive call does not overwrite its caller's plans. */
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

  /**
   * Runs an endgame search with a budget of `nodes`, and returns the chance of winning.
   *
   * Pass the search as `value`: a new generator from `chance()` or `chanceAfter()`. The returned `step` is meaningful
   * only with `chance()`. It is then the first step of the best plan.
   */
  *withBudget(nodes: number, value: Work<number>): Work<Choice> {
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

  /** The chance of winning from the current position, with the best plan. */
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

    const upperBound =
      best.chance < 1 && plans.length > 1 ? yield* this.upperBound(board.dealt) : best.chance;
    for (let at = 1; at < plans.length && best.chance < upperBound - ROUNDING && this.nodesLeft > 0; at++) {
      const chance = yield* this.chanceOfPlan(planner, plans[at]);
      if (chance > best.chance + ROUNDING) best = { plan: plans[at], chance };
    }
    if (best.chance < upperBound - ROUNDING && (this.nodesLeft <= 0 || !planner.isComplete))
      this.isComplete = false;
    this.firstStep = planner.firstStep(best.plan);
    return best.chance;
  }

  /** The chance of winning after `turnUp` reveals a card, averaged over all the cards that it could be. */
  chanceAfter(turnUp: () => void): Work<number> {
    return meanOverCardAt(this.board, this.board.dealt, () => {
      turnUp();
      return this.chance();
    });
  }

  private *chanceOfPlan(planner: Planner, plan: number): Work<number> {
    const mark = this.board.mark();
    planner.playPops(plan);
    const chance = yield* this.chanceAfter(() => this.board.deal());
    this.board.rewind(mark);
    return chance;
  }

  /**
   * Returns an upper bound on the chance of winning: the chance for a player who could see the stock.
   *
   * It solves the game for every order of the cards from `board.cards[place]` on, and returns the fraction of orders
   * that can be won. An order that the solver cannot decide within the budget counts as a win.
   */
  private *upperBound(place: number): Work<number> {
    const { board } = this;
    if (place >= board.length - KNOWN_CARDS) return Number((yield* this.solve()) !== Verdict.Unwinnable);
    return yield* meanOverCardAt(board, place, () => this.upperBound(place + 1));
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
