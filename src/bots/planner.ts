import { type Board, DEAL, MAX_LINE, POP } from '../search/board.js';
import type { Network } from './network.js';

const MAX_PLANS = 64;
const PLAN_SIZE = MAX_LINE + 1;
/** Log odds so good that no other plan is worth a look. */
const CERTAIN = 12;

/**
 * Lists the ways to get to the next deal, and has the network value each. A **plan** is some pops, with the
 * commits that they need, and then a deal. Making one looks at no card of the stock, which must not be empty.
 */
export class Planner {
  count = 0;
  /** The plan with the highest value. */
  best = 0;
  /** The log odds of a win, by plan. */
  readonly values = new Float64Array(MAX_PLANS);

  private readonly board: Board;
  private readonly network: Network;
  private readonly plans = new Int8Array(MAX_PLANS * PLAN_SIZE);
  private readonly steps = new Int8Array(PLAN_SIZE);

  constructor(board: Board, network: Network) {
    this.board = board;
    this.network = network;
  }

  makePlans(): void {
    this.count = this.best = 0;
    this.extend(0, true, true);
  }

  firstStep(plan: number): number {
    return this.plans[plan * PLAN_SIZE];
  }

  /** Plays the pops of a plan on the board, and leaves its deal to the caller. */
  approach(plan: number): void {
    for (let at = plan * PLAN_SIZE; this.plans[at] !== DEAL; at++) this.board.play(this.plans[at]);
  }

  private extend(depth: number, mayDeal: boolean, mayBranch: boolean): void {
    const { board } = this;
    if (board.wasteSize === 0) {
      if (mayDeal) this.record(depth);
      return;
    }
    const idle = board.topIsIdle();
    const free = board.pop();
    if (mayDeal && !free) {
      board.takeBack();
      this.record(depth);
      board.pop();
    }
    const isSettled = this.count === MAX_PLANS || (this.count > 0 && this.values[this.best] > CERTAIN);
    if (board.slack() >= 0 && !isSettled) this.pay(depth, free || !idle, mayBranch);
    board.takeBack();
  }

  /** Goes on after a pop. Every choice for a plan's first commit is tried, but only the mildest for later ones. */
  private pay(depth: number, mayDeal: boolean, mayBranch: boolean): void {
    const { board } = this;
    if (board.credit() >= 0) {
      this.steps[depth] = POP;
      this.extend(depth + 1, mayDeal, mayBranch);
      return;
    }
    const mildest = mayBranch ? -1 : this.mildestCommit();
    for (let foundation = 0; foundation < 16; foundation++) {
      if (mayBranch ? !board.canCommit(foundation) : foundation !== mildest) continue;
      this.steps[depth] = foundation;
      board.commit(foundation);
      this.extend(depth + 1, mayDeal, false);
      board.takeBack();
    }
  }

  private mildestCommit(): number {
    let mildest = 0;
    let least = Number.MAX_SAFE_INTEGER;
    for (let foundation = 0; foundation < 16; foundation++) {
      if (!this.board.canCommit(foundation)) continue;
      const harm = this.board.commitHarm(foundation) * 2 + (foundation & 3 ? 0 : 1);
      if (harm >= least) continue;
      least = harm;
      mildest = foundation;
    }
    return mildest;
  }

  private record(depth: number): void {
    if (this.count === MAX_PLANS) return;
    const plan = this.count++;
    this.steps[depth] = DEAL;
    for (let at = 0; at <= depth; at++) this.plans[plan * PLAN_SIZE + at] = this.steps[at];
    this.values[plan] = this.network.evaluate(this.board);
    if (this.values[plan] > this.values[this.best]) this.best = plan;
  }
}
