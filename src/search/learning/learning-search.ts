import { packedCard } from '../../cards/packed.js';
import { FOUNDATION_COUNT, foundationSuit } from '../../rules/pile-numbers.js';
import { type Board, DEAL, POP } from '../board.js';
import { lowestRank } from '../lanes.js';
import { Verdict } from '../verdict.js';
import { Model } from './model.js';

/** So much of the satisfiability solver's work takes about as long as a node of the depth-first search. */
const WORK_PER_NODE = 100;
const NODES_PER_RUN = 2000;

/**
 * Decides a board by clause learning, in short runs. The model starts with no limit on the reserves. Each line
 * that it finds is played on the board, and the first pop that overfills them gets its rule. A loss under some of
 * the rules is a loss under all, and about half are never needed.
 */
export class LearningSearch {
  nodes = 0;
  private readonly model: Model;
  /** How many cards have their stack rule. Those are added a few in each run, so that no run is long. */
  private stacked = 0;
  private steps: number[] = [];

  constructor(private readonly board: Board) {
    this.model = new Model(board);
  }

  /** The winning line, after a run that was won. */
  line(): readonly number[] {
    return this.steps;
  }

  /** Makes the next run, and stops once `nodes` reaches `maxNodes`. It leaves the board as it was. */
  run(maxNodes: number): Verdict {
    const { model } = this;
    const maxWork = Math.min(maxNodes, this.nodes + NODES_PER_RUN) * WORK_PER_NODE;
    while (this.stacked < model.length && model.sat.work() < maxWork) model.addStackRule(this.stacked++);
    let verdict = model.sat.solve(maxWork);
    const overfilling = verdict === Verdict.Winnable ? this.followModel() : null;
    if (overfilling !== null) {
      model.sat.restart();
      model.addReserveRule(overfilling);
      verdict = Verdict.Unknown;
    }
    this.nodes = Math.min(maxNodes, Math.floor(model.sat.work() / WORK_PER_NODE));
    return verdict;
  }

  /** Plays the model's line on the board. It returns the first card whose pop overfills the reserves, if any does. */
  private followModel(): number | null {
    const { board, model } = this;
    const mark = board.mark();
    let overfilling: number | null = null;
    this.steps = [];
    // The waste and the next card of the stock, by the model's numbers.
    const waste = Array.from({ length: model.dealt }, (_, card) => card);
    let next = model.dealt;
    while (overfilling === null && (waste.length > 0 || next < model.length)) {
      let step = DEAL;
      if (waste.length > 0 && model.sat.isTrue(model.poppedBefore(waste[waste.length - 1], next))) {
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

  /** The step that commits a held card as the model has chosen, or a bare pop if there is none. */
  private chosenCommit(): number {
    const { board, model } = this;
    for (let foundation = 0; foundation < FOUNDATION_COUNT; foundation++) {
      if (!board.canCommit(foundation)) continue;
      const slot = board.nextSlot(foundation);
      if (model.sat.isTrue(model.goesTo(packedCard(foundationSuit(foundation), lowestRank(slot)), slot)))
        return foundation;
    }
    return POP;
  }
}
