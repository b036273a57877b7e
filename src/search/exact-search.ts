import type { Work } from '../base/work.js';
import type { Board } from './board.js';
import { DepthFirstSearch } from './depth-first/depth-first-search.js';
import { KNOWN_CARDS, LastDig } from './last-dig.js';
import { SatSearch } from './sat/sat-search.js';
import { Verdict } from './verdict.js';

// The depth-first search's budget, in nodes, is a fixed part plus a part for each stock card. When the budget is spent,
// the SAT solver takes over. The budget is chosen so that the depth-first search runs for about as long as building the
// SAT formula would take. A larger stock needs a larger formula.
const LEAST_DEPTH_FIRST_NODES = 1000;
const NODES_PER_STOCK_CARD = 250;

/**
 * Decides whether a board can be won, using the cheapest method that works. If the stock has at most one card,
 * `LastDig` answers directly. Otherwise depth-first search goes first, and the SAT solver takes over if that runs out
 * of budget.
 */
export class ExactSearch {
  nodes = 0;
  runs = 0;
  private readonly lastDig: LastDig | null;
  private readonly first: DepthFirstSearch;
  private readonly firstNodes: number;
  private second: SatSearch | null = null;

  /** The search makes its moves on `board`, and restores the board at the end of each run. */
  constructor(private readonly board: Board) {
    this.lastDig = board.stockSize() <= KNOWN_CARDS ? new LastDig(board) : null;
    this.first = new DepthFirstSearch(board);
    this.firstNodes = LEAST_DEPTH_FIRST_NODES + NODES_PER_STOCK_CARD * board.stockSize();
  }

  /** The steps of the winning line. Call this only after `run` has returned `Winnable`. */
  line(): ArrayLike<number> {
    return (this.lastDig ?? this.second ?? this.first).line();
  }

  /** Searches for a few milliseconds at most. It stops early if the total count in `nodes` reaches `maxNodes`. */
  run(maxNodes: number): Verdict {
    const { first, firstNodes } = this;
    this.runs++;
    if (this.lastDig) return this.lastDig.canWin() ? Verdict.Winnable : Verdict.Unwinnable;
    if (first.nodes >= firstNodes) this.second ??= new SatSearch(this.board);
    const verdict = this.second
      ? this.second.run(maxNodes - firstNodes)
      : first.run(Math.min(maxNodes, firstNodes));
    this.nodes = first.nodes + (this.second?.nodes ?? 0);
    return verdict;
  }

  /**
   * Repeats `run` until the position is decided, `nodes` reaches `maxNodes`, or the time is up. It yields after each
   * run.
   */
  *decide(maxNodes: number, isTimeUp: () => boolean = () => false): Work<Verdict> {
    for (;;) {
      const before = this.nodes;
      const verdict = this.run(maxNodes);
      if (verdict !== Verdict.Unknown || this.nodes >= maxNodes || isTimeUp()) return verdict;
      yield this.nodes - before;
    }
  }
}
