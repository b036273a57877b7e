import type { Work } from '../base/work.js';
import type { Board } from './board.js';
import { DepthFirstSearch } from './depth-first/depth-first-search.js';
import { KNOWN_CARDS, LastDig } from './last-dig.js';
import { LearningSearch } from './learning/learning-search.js';
import { Verdict } from './verdict.js';

// Depth-first search gets about the time that the clauses take to write, and those grow with the stock.
const LEAST_DEPTH_FIRST_NODES = 1000;
const NODES_PER_STOCK_CARD = 250;

/** A last dig needs no search. Otherwise, depth-first search takes the easy cases, and clause learning the rest. */
export class ExactSearch {
  nodes = 0;
  runs = 0;
  private readonly lastDig: LastDig | null;
  private readonly first: DepthFirstSearch;
  private readonly firstNodes: number;
  private second: LearningSearch | null = null;

  /** The search works on `board`, and leaves it as it was after each run. */
  constructor(private readonly board: Board) {
    this.lastDig = board.stockSize() <= KNOWN_CARDS ? new LastDig(board) : null;
    this.first = new DepthFirstSearch(board);
    this.firstNodes = LEAST_DEPTH_FIRST_NODES + NODES_PER_STOCK_CARD * board.stockSize();
  }

  /** The winning line, after a run that was won. */
  line(): ArrayLike<number> {
    return (this.lastDig ?? this.second ?? this.first).line();
  }

  /** Makes the next run, which takes a few milliseconds at most, and stops once `nodes` reaches `maxNodes`. */
  run(maxNodes: number): Verdict {
    const { first, firstNodes } = this;
    this.runs++;
    if (this.lastDig) return this.lastDig.canWin() ? Verdict.Winnable : Verdict.Unwinnable;
    if (first.nodes >= firstNodes) this.second ??= new LearningSearch(this.board);
    const verdict = this.second
      ? this.second.run(maxNodes - firstNodes)
      : first.run(Math.min(maxNodes, firstNodes));
    this.nodes = first.nodes + (this.second?.nodes ?? 0);
    return verdict;
  }

  /** Runs until the position is decided, or `nodes` reaches `maxNodes`, or the time is up. */
  *decide(maxNodes: number, isTimeUp: () => boolean = () => false): Work<Verdict> {
    for (;;) {
      const before = this.nodes;
      const verdict = this.run(maxNodes);
      if (verdict !== Verdict.Unknown || this.nodes >= maxNodes || isTimeUp()) return verdict;
      yield this.nodes - before;
    }
  }
}
