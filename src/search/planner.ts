// A beam search over the moves that can be made before the next deal. It lists plans, and an evaluator (usually the
// neural network) scores each one. It never looks at the stock's order, so a bot that uses it does not cheat.
//
// - A **plan** removes zero or more cards from the waste, and then deals.
// - A **pop** is one such removal.
// - A **commit** is a play that frees a reserve, but could be a mistake: the card belongs on two foundations, and the
//   play chooses one of them. The planner commits only when a pop would otherwise overfill the reserves.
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
 * The maximum number of children of one node (a `Branch`) of the search. Each child plays to a different foundation,
 * and there are 12 to choose from: 4 suits times 3 kinds (straight, odd and even). King foundations are never a choice,
 * because the board plays to them automatically.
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
   * 1 if a plan may stop at this branch and deal, and otherwise 0. Stopping is pointless if the card just removed from
   * the waste could not lead to any further play, because dealing first is just as good (see `Board.topIsIdle`).
   */
  MayDeal = 10,
  /**
   * An estimate of how many cards are blocked by the plays that led to this branch: the sum of their
   * `Board.commitHarm`. The beam keeps the branches with the least harm.
   */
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
   * Lists the plans whose value is within `margin` of the highest value, best first. If several of them start with the
   * same step, only the best of those is listed.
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

  /**
   * Carries out a plan on the board, except for its final deal: removes its cards from the waste, and makes its plays.
   */
  playPops(plan: number): void {
    this.playUpTo(this.plans[plan]);
  }

  private playUpTo(branch: number): void {
    if (branch === ROOT) return;
    this.playUpTo(this.branches[branch + Branch.Parent]);
    this.board.play(this.branches[branch + Branch.Step]);
  }

  /**
   * Expands one branch of the search:
   *
   * - Adds its children, each of which removes one more card from the waste.
   * - Records and scores the plan "play up to this branch, and then deal". That plan is skipped if it is known to be no
   *   better than dealing earlier, or than removing one more card first.
   *
   * `branches` stores the branches depth by depth, and `deeper` is the offset at which the next depth starts.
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

  /**
   * Stores the board's position as a new branch. If a branch of the same depth has the same cards on its foundations,
   * the two are merged instead. `first` is the offset at which the branches of that depth start.
   */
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

  /**
   * Keeps only the `width` branches of the newest depth that block the fewest cards (see `Branch.Harm`). `first` is the
   * offset at which the branches of that depth start.
   */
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
