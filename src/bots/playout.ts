import { sigmoid } from '../network/network.js';
import type { Board } from '../search/board.js';
import { KNOWN_CARDS, type LastDig, NODES_PER_DIG } from '../search/last-dig.js';
import type { Planner } from '../search/planner.js';

/** The network takes about as long for one plan as the search does for this many nodes. */
export const NODES_PER_PLAN = 5;

/** When a playout stops early, and takes the network's word for the rest. */
export interface Horizon {
  readonly deals: number;
  /** Log odds past which, either way, the game is as good as settled. */
  readonly logOdds: number;
}

/** What one sampled stock gave, and the work that it took. */
export interface Sample {
  /** 1 for a win, 0 for a loss, or the chance at the horizon. */
  readonly result: number;
  readonly nodes: number;
}

/** Plays on by the planner's best plans, through the board's stock as it lies. The caller takes the moves back. */
export function playOn(
  board: Board,
  planner: Planner,
  lastDig: LastDig,
  { deals, logOdds }: Horizon,
): Sample {
  let nodes = 0;
  for (let dealt = 1; board.stockSize() > KNOWN_CARDS; dealt++) {
    planner.makePlans(logOdds);
    nodes += NODES_PER_PLAN * planner.count;
    const value = planner.values[planner.best];
    if (dealt === deals || Math.abs(value) > logOdds) return { result: sigmoid(value), nodes };
    planner.approach(planner.best);
    board.deal();
  }
  return { result: Number(lastDig.canWin()), nodes: nodes + NODES_PER_DIG };
}
