import type { Work } from '../base/work.js';
import type { Board } from './board.js';
import { Search } from './depth-first/depth-first-search.js';
import { KNOWN_CARDS, LastDig } from './last-dig.js';
import { LearningSearch } from './learning/learning-search.js';
import { Outcome } from './verdict.js';

// Depth-first search gets about the time that the clauses take to write, and those grow with the stock.
const LEAST_DEPTH_FIRST_NODES = 1000;
const NODES_PER_STOCK_CARD = 250;

/** A last dig needs no search. Otherwise, depth-first search takes the easy cases, and clause learning the rest. */
export class ExactSearch {
  nodes = 0;
  runs = 0;
  private readonly board: Board;
  private readonly lastDig: LastDig | null;
  private readonly first: Search;
  private readonly firstNodes: number;
  private second: LearningSearch | null = null;

  /** The search works on `board`, and leaves it as it was after each run. */
  constructor(board: Board) {
    this.board = board;
    this.lastDig = board.stockSize() <= KNOWN_CARDS ? new LastDig(board) : null;
    this.first = new Search(board);
    this.firstNodes = LEAST_DEPTH_FIRST_NODES + NODES_PER_STOCK_CARD * board.stockSize();
  }

  /** The winning line, after a run that was won. */
  line(): ArrayLike<number> {
    return (this.lastDig ?? this.second ?? this.first).line();
  }

  /** Makes the next run, which takes a few milliseconds at most, and stops once `nodes` reaches `maxNodes`. */
  run(maxNodes: number): Outcome {
    const { first, firstNodes } = this;
    this.runs++;
    if (this.lastDig) return this.lastDig.canWin() ? Outcome.Won : Outcome.Lost;
    if (first.nodes >= firstNodes) this.second ??= new LearningSearch(this.board);
    const outcome = this.second
      ? this.second.run(maxNodes - firstNodes)
      : first.run(Math.min(maxNodes, firstNodes));
    this.nodes = first.nodes + (this.second?.nodes ?? 0);
    return outcome;
  }

  /** Runs until the position is decided, or `nodes` reaches `maxNodes`, or the time is up. */
  *decide(maxNodes: number, isTimeUp: () => boolean = () => false): Work<Outcome> {
    for (;;) {
      const before = this.nodes;
      const outcome = this.run(maxNodes);
      if (outcome !== Outcome.Undecided || this.nodes >= maxNodes || isTimeUp()) return outcome;
      yield this.nodes - before;
    }
  }
}
