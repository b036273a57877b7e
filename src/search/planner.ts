import { SUIT_COUNT } from '../cards/card.js';
import { MAX_STOCK } from '../rules/counts.js';
import { FOUNDATION_COUNT } from '../rules/pile-numbers.js';
import { type Board, DEAL, POP } from './board.js';

/** Estimates the log odds of a win, for a board on which the player is about to deal. */
export interface Evaluator {
  evaluate(board: Board): number;
}

/** Log odds so good that no other plan is worth a look. */
const CERTAIN = 12;
/** A pop needs a commit to one of the straight, odd and even piles, or none. */
const MAX_BRANCHES = 12;

/** A branch is the board after some pops and commits. At one depth, only its foundations tell it from another. */
enum Branch {
  /** By suit. */
  Filled = 0,
  /** By suit. */
  Stuck = 4,
  Parent = 8,
  /** The step that led here from the parent. */
  Step = 9,
  /** 0 after the pop of an idle card, which is made only to dig on. */
  MayDeal = 10,
  /** How many cards its commits have stranded. */
  Harm = 11,
  Size = 12,
}
const ROOT = 0;

/**
 * Lists the ways to get to the next deal, and values each. A **plan** is some pops, with the commits that they
 * need, and then a deal. Making one looks at no card of the stock, which must not be empty.
 *
 * It digs one card at a time and tries every commit. Many orders of commits end on the same foundations, and
 * those are followed once. Work is bounded: at each depth, only the `width` least harmful branches go on.
 */
export class Planner {
  count = 0;
  /** The plan with the highest value. */
  best = 0;
  /** Whether no plan was left out, but for those that can do no better than a listed one. */
  isComplete = true;
  /** The log odds of a win, by plan. */
  readonly values: Float64Array;

  private readonly branches: Int32Array;
  private end = 0;
  /** By plan: the branch at which it deals. */
  private readonly plans: Int32Array;

  constructor(
    private readonly board: Board,
    private readonly evaluator: Evaluator,
    private readonly width: number,
  ) {
    // Each depth keeps `width` branches, and the newest has up to `MAX_BRANCHES` times as many before it is narrowed.
    this.branches = new Int32Array((MAX_STOCK + MAX_BRANCHES) * width * Branch.Size);
    this.plans = new Int32Array(MAX_STOCK * width);
    this.values = new Float64Array(MAX_STOCK * width);
  }

  /** Leaves the board as it was. It stops early at a plan whose value is above `enough`. */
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

  /** All the plans, by falling value. */
  bestFirst(): number[] {
    return Array.from({ length: this.count }, (_, plan) => plan).sort(
      (a, b) => this.values[b] - this.values[a],
    );
  }

  /** The plans within `margin` of the best, by falling value. Only a first step gets played, so each has just its best. */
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

  /** Plays the pops of a plan on the board, and leaves its deal to the caller. */
  approach(plan: number): void {
    this.playUpTo(this.plans[plan]);
  }

  private playUpTo(branch: number): void {
    if (branch === ROOT) return;
    this.playUpTo(this.branches[branch + Branch.Parent]);
    this.board.play(this.branches[branch + Branch.Step]);
  }

  /** Lists the plan that deals here, and the branches one pop deeper, which start at `deeper`. */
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

  /** Keeps the board as a branch, unless one from `first` on has the same foundations. */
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

  /** Drops the most harmful of the branches from `first` on, until `width` are left. */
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
