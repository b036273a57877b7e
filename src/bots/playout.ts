import { sigmoid } from '../network/network.js';
import type { Board } from '../search/board.js';
import { KNOWN_CARDS, LastDig, NODES_PER_DIG } from '../search/last-dig.js';
import type { Planner } from '../search/planner.js';

/** The network takes about as long for one plan as the search does for this many nodes. */
export const NODES_PER_PLAN = 5;

/** When a playout stops early, and takes the network's word for the rest. */
export interface Horizon {
  readonly deals: number;
  /** Log odds past which, either way, the game is as good as settled. */
  readonly logOdds: number;
}

/** Plays on by the planner's best plans, through whatever order the board's stock has been given. */
export class Playout {
  /** The work done so far. */
  nodes = 0;
  private readonly board: Board;
  private readonly planner: Planner;
  private readonly lastDig: LastDig;

  constructor(board: Board, planner: Planner) {
    this.board = board;
    this.planner = planner;
    this.lastDig = new LastDig(board);
  }

  /** Gives 1 for a win, 0 for a loss, or the chance at the horizon. The caller takes the moves back. */
  playOn({ deals, logOdds }: Horizon): number {
    const { board, planner } = this;
    for (let dealt = 1; board.stockSize() > KNOWN_CARDS; dealt++) {
      planner.makePlans(logOdds);
      this.nodes += NODES_PER_PLAN * planner.count;
      const value = planner.values[planner.best];
      if (dealt === deals || Math.abs(value) > logOdds) return sigmoid(value);
      planner.approach(planner.best);
      board.deal();
    }
    this.nodes += NODES_PER_DIG;
    return Number(this.lastDig.canWin());
  }
}
