import { sigmoid } from '../network/network.js';
import type { Board } from '../search/board.js';
import { Outcome } from '../search/outcome.js';
import type { Planner } from '../search/planner.js';
import { Search } from '../search/search.js';

/** An endgame that this many nodes do not win counts as lost, as nearly all such endgames are. */
const ENDGAME_NODES = 2000;
/** Setting up a search takes about as long as this many nodes. */
const SETUP_NODES = 40;
/** The network takes about as long for one plan as the search does for this many nodes. */
export const NODES_PER_PLAN = 5;

/** When a playout stops early, and takes the network's word for the rest. */
export interface Horizon {
  readonly turns: number;
  /** Log odds past which, either way, the game is as good as settled. */
  readonly logOdds: number;
}

/** Plays on by the planner's best plans, through whatever order the board's stock has been given. */
export class Playout {
  /** The work done so far. */
  nodes = 0;
  private readonly board: Board;
  private readonly planner: Planner;

  constructor(board: Board, planner: Planner) {
    this.board = board;
    this.planner = planner;
  }

  /** Gives 1 for a win, 0 for a loss, or the chance at the horizon. The caller takes the moves back. */
  playOn({ turns, logOdds }: Horizon): number {
    const { board, planner } = this;
    for (let turn = 1; board.stockSize() > 0; turn++) {
      planner.makePlans(logOdds);
      this.nodes += NODES_PER_PLAN * planner.count;
      const value = planner.values[planner.best];
      if (turn === turns || Math.abs(value) > logOdds) return sigmoid(value);
      planner.approach(planner.best);
      board.deal();
    }
    const search = new Search(board);
    const outcome = search.finish(ENDGAME_NODES);
    this.nodes += SETUP_NODES + search.nodes;
    return Number(outcome === Outcome.Won);
  }
}
