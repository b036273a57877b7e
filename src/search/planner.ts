// A beam search over the moves that can be made before the next deal. A **plan** removes zero or more cards from the
// waste, and then deals. Each removal is a **pop**. If a pop overfills the reserves, it needs a **commit**: a play that
// frees a reserve, but chooses between the card's two foundations. An evaluator, usually the neural network, scores
// each plan. The planner never looks at the stock's order, so it is fair to use in a bot.
//
// The search goes one pop deeper at a time, and tries every commit. Branches that reach the same foundations are
// merged. At each depth, it keeps only the `width` branches whose commits block the fewest cards (`Board.commitHarm`).

import { SUIT_COUNT } from '../cards/card.js';
import { MAX_STOCK } from '../rules/counts.js';
import { FOUNDATION_COUNT } from '../rules/pile-numbers.js';
import { type Board, DEAL, POP } from './board.js';

/** Estimates the log odds of a win, for a board on which the player is about to deal. */
export interface Evaluator {
  evaluate(board: Board): number;
}

/** The search stops once a plan's log odds exceed this, because the win is then practically certain. */
const CERTAIN = 12;
/**
 * The most children of one branch. A branch has at most one child for each foundation that it could choose to play to:
 * 4 suits times 3 kinds (straight, odd and even). King foundations do not count, because the board plays Kings at once.
 */
const MAX_BRANCHES = 12;

/**
 * The offset of each field in a branch's record. A branch is a node of the beam search: the board after some cards have
 * been removed from the waste, with the plays that made room for them.
 */
enum Branch {
  /** A copy of `Board.filled`, with one number for each suit. */
  Filled = 0,
  /** A copy of `Board.stuck`, with one number for each suit. */
  Stuck = 4,
  Parent = 8,
  /** The step that led from the parent branch to this one. */
  Step = 9,
  /**
   * 1 if a plan may end here with a deal. It is 0 if the last card was removed from the waste only to reach the card
   * under it, so that stopping here would gain nothing (see `Board.topIsIdle`).
   */
  MayDeal = 10,
  /** The sum of `Board.commitHarm` over this branch's commits. The beam keeps the branches with the least harm. */
  Harm = 11,
  Size = 12,
}
const ROOT = 0;

/** Lists and scores the plans for the position on a board. The board's stock must not be empty. */
export class Planner {
  count = 0;
  /** The index of the plan with the highest value. */
  best = 0;
  /** False if the beam width or an early exit dropped a plan that might have been the best. */
  isComplete = true;
  /** For each plan: the estimated log odds of a win. */
  readonly values: Float64Array;

  private readonly branches: Int32Array;
  private end = 0;
  /** For each plan: the offset of its last branch, after which it deals. */
  private readonly plans: Int32Array;

  constructor(
    private readonly board: Board,
    private readonly evaluator: Evaluator,
    private readonly width: number,
  ) {
    // There are at most `MAX_STOCK` depths, and each keeps up to `width` branches. The newest depth briefly has up to
    // `MAX_BRANCHES` times as many, until `narrow` drops the extra ones.
    this.branches = new Int32Array((MAX_STOCK + MAX_BRANCHES) * width * Branch.Size);
    this.plans = new Int32Array(MAX_STOCK * width);
    this.values = new Float64Array(MAX_STOCK * width);
  }

  /**
   * Lists and scores the plans, and then restores the board. It stops early once a plan's log odds are above `enough`.
   */
  makePlans(enough = CERTAIN): void {
    const { board } = this;
    const mark = board.mark();
    this.count = this.best = this.end = 0;
    this.isComplete = true;
    this.add(ROOT, ROOT, DEAL, true, 0);

    for (let first = ROOT; ; ) {
      const deeper = this.end;
      for (let branch = first; branch < deeper; branch += Branch.Size) this.extend(branch, deeper);
      if (this.end === deeper) break;
      if (this.count > 0 && this.values[this.best] > enough) {
        this.isComplete = false;
        break;
      }
      this.narrow(deeper);
      board.pop();
      first = deeper;
    }
    board.rewind(mark);
    this.restore(ROOT);
  }

  /** The indexes of all plans, from the highest value to the lowest. */
  bestFirst(): number[] {
    return Array.from({ length: this.count }, (_, plan) => plan).sort(
      (a, b) => this.values[b] - this.values[a],
    );
  }

  /**
   * The plans whose value is within `margin` of the best, best first. Of plans with the same first step, only the best
   * is listed.
   */
  closePlans(margin: number): number[] {
    const close = this.bestFirst().filter((plan) => this.values[plan] > this.values[this.best] - margin);
    const steps = close.map((plan) => this.firstStep(plan));
    return close.filter((_, at) => steps.indexOf(steps[at]) === at);
  }

  firstStep(plan: number): number {
    const { branches } = this;
    let branch = this.plans[plan];
    while (branches[branch + Branch.Parent] !== ROOT) branch = branches[branch + Branch.Parent];
    return branches[branch + Branch.Step];
  }

  /** Plays a plan's pops and commits on the board, but not its final deal. */
  playPops(plan: number): void {
    this.playUpTo(this.plans[plan]);
  }

  private playUpTo(branch: number): void {
    if (branch === ROOT) return;
    this.playUpTo(this.branches[branch + Branch.Parent]);
    this.board.play(this.branches[branch + Branch.Step]);
  }

  /**
   * Adds this branch's children, each of which removes one more card from the waste. `deeper` is the offset at which
   * the branches of that next depth start. Also records and scores the plan that stops at this branch and deals, unless
   * another plan is known to be at least as good.
   */
  private extend(branch: number, deeper: number): void {
    const { board, branches } = this;
    this.restore(branch);
    let isFree = false;
    if (board.wasteSize > 0) {
      const isIdle = board.topIsIdle();
      isFree = board.pop();
      if (board.slack() >= 0) this.payForPop(branch, deeper, isFree || !isIdle);
      board.takeBack();
    }
    if (isFree || !branches[branch + Branch.MayDeal]) return;
    const plan = this.count++;
    this.plans[plan] = branch;
    this.values[plan] = this.evaluator.evaluate(board);
    if (this.values[plan] > this.values[this.best]) this.best = plan;
  }

  private payForPop(parent: number, deeper: number, mayDeal: boolean): void {
    const { board } = this;
    const harm = this.branches[parent + Branch.Harm];
    if (board.credit() >= 0) {
      this.add(deeper, parent, POP, mayDeal, harm);
      return;
    }
    for (let foundation = 0; foundation < FOUNDATION_COUNT; foundation++) {
      if (!board.canCommit(foundation)) continue;
      const moreHarm = board.commitHarm(foundation);
      board.commit(foundation);
      this.add(deeper, parent, foundation, mayDeal, harm + moreHarm);
      board.takeBack();
    }
  }

  /** Stores the board as a new branch, unless a branch at offset `first` or later already has the same foundations. */
  private add(first: number, parent: number, step: number, mayDeal: boolean, harm: number): void {
    const { branches, end } = this;
    const { filled, stuck } = this.board;
    for (let other = first; other < end; other += Branch.Size) {
      let suit = 0;
      while (suit < SUIT_COUNT && branches[other + Branch.Filled + suit] === filled[suit]) suit++;
      if (suit < SUIT_COUNT) continue;
      branches[other + Branch.MayDeal] |= Number(mayDeal);
      return;
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      branches[end + Branch.Filled + suit] = filled[suit];
      branches[end + Branch.Stuck + suit] = stuck[suit];
    }
    branches[end + Branch.Parent] = parent;
    branches[end + Branch.Step] = step;
    branches[end + Branch.MayDeal] = Number(mayDeal);
    branches[end + Branch.Harm] = harm;
    this.end += Branch.Size;
  }

  private restore(branch: number): void {
    const { filled, stuck } = this.board;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      filled[suit] = this.branches[branch + Branch.Filled + suit];
      stuck[suit] = this.branches[branch + Branch.Stuck + suit];
    }
  }

  /** Narrows the beam: drops the most harmful of the branches stored from offset `first`, until `width` are left. */
  private narrow(first: number): void {
    const { branches } = this;
    while (this.end - first > this.width * Branch.Size) {
      this.isComplete = false;
      this.end -= Branch.Size;
      let worst = this.end;
      for (let other = first; other < this.end; other += Branch.Size) {
        if (branches[other + Branch.Harm] > branches[worst + Branch.Harm]) worst = other;
      }
      branches.copyWithin(worst, this.end, this.end + Branch.Size);
    }
  }
}
