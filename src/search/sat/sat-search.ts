// Uses the SAT solver to decide whether a board can be won, adding constraints lazily. At first, the formula lets the
// reserves hold any number of cards. Each solution is replayed on the board. If removing some card from the waste (a
// pop) overfills the reserves, a constraint is added for that card, and the formula is solved again.
//
// If the formula is unsatisfiable with only some of the constraints, it is unsatisfiable with all of them. About half
// of the constraints are never needed.

import { packedCard } from '../../cards/packed.js';
import { FOUNDATION_COUNT, foundationSuit } from '../../rules/pile-numbers.js';
import { type Board, DEAL, POP } from '../board.js';
import { lowestRank } from '../lanes.js';
import { Verdict } from '../verdict.js';
import { Encoding } from './encoding.js';

/**
 * How many units of the SAT solver's `work` count as one node. The value makes a node take about as much time here as
 * in the depth-first search, where a node is one position visited.
 */
const WORK_PER_NODE = 100;
const NODES_PER_RUN = 2000;

/** A resumable SAT-based search. Each call of `run` does a few milliseconds of work. */
export class SatSearch {
  nodes = 0;
  private readonly encoding: Encoding;
  /**
   * The number of cards whose clauses `Encoding.addStackRule` has added so far. Adding them is spread over several
   * runs, to keep each run short.
   */
  private stacked = 0;
  private steps: number[] = [];

  constructor(private readonly board: Board) {
    this.encoding = new Encoding(board);
  }

  /** The steps of the winning line. Call this only after `run` has returned `Winnable`. */
  line(): readonly number[] {
    return this.steps;
  }

  /**
   * Makes one run, and restores the board afterwards. It stops early if the total count in `nodes` reaches `maxNodes`.
   */
  run(maxNodes: number): Verdict {
    const { encoding } = this;
    const maxWork = Math.min(maxNodes, this.nodes + NODES_PER_RUN) * WORK_PER_NODE;
    while (this.stacked < encoding.length && encoding.sat.work() < maxWork)
      encoding.addStackRule(this.stacked++);
    let verdict = encoding.sat.solve(maxWork);
    const overfilling = verdict === Verdict.Winnable ? this.replaySolution() : null;
    if (overfilling !== null) {
      encoding.sat.restart();
      encoding.addReserveRule(overfilling);
      verdict = Verdict.Unknown;
    }
    this.nodes = Math.min(maxNodes, Math.floor(encoding.sat.work() / WORK_PER_NODE));
    return verdict;
  }

  /**
   * Replays the SAT solution on the board, and then restores the board. Returns the number of the first card whose
   * removal from the waste overfills the reserves, or `null` if the solution wins.
   */
  private replaySolution(): number | null {
    const { board, encoding } = this;
    const mark = board.mark();
    let overfilling: number | null = null;
    this.steps = [];
    // Track the waste and the next stock card with the card numbers that the encoding uses.
    const waste = Array.from({ length: encoding.dealt }, (_, card) => card);
    let next = encoding.dealt;
    while (overfilling === null && (waste.length > 0 || next < encoding.length)) {
      let step = DEAL;
      if (waste.length > 0 && encoding.sat.isTrue(encoding.poppedBefore(waste[waste.length - 1], next))) {
        board.pop();
        step = board.credit() < 0 ? this.chosenCommit() : POP;
        board.takeBack();
      }
      board.play(step);
      this.steps.push(step);
      if (board.credit() < 0) overfilling = waste[waste.length - 1];
      if (step === DEAL) waste.push(next++);
      else waste.pop();
    }
    board.rewind(mark);
    return overfilling;
  }

  /**
   * Chooses a play that frees a reserve, following the SAT solution. The solution assigns cards to foundations, and
   * this looks for a reserve card that fits its assigned foundation now. Returns that foundation's index. If there is
   * no such card, it returns `POP`, the step that removes the top waste card without playing a reserve card.
   */
  private chosenCommit(): number {
    const { board, encoding } = this;
    for (let foundation = 0; foundation < FOUNDATION_COUNT; foundation++) {
      if (!board.canCommit(foundation)) continue;
      const slot = board.nextSlot(foundation);
      const face = packedCard(foundationSuit(foundation), lowestRank(slot));
      if (encoding.sat.isTrue(encoding.goesTo(face, slot))) return foundation;
    }
    return POP;
  }
}
