import { sigmoid } from '../neural-network/network.js';
import type { Board } from '../search/board.js';
import { KNOWN_CARDS, type LastDig, NODES_PER_DIG } from '../search/last-dig.js';
import type { Planner } from '../search/planner.js';

/** The approximate cost of scoring one plan with the network, in nodes (about a microsecond each). */
export const NODES_PER_PLAN = 5;

/**
 * Says when a rollout stops early and uses the network's estimate as its result. With `deals` set to 4, for example, it
 * stops just before its fourth deal.
 */
export interface Horizon {
  readonly deals: number;
  /**
   * The rollout also stops once the network's log odds of a win are above `logOdds` or below `-logOdds`, because the
   * result is then nearly certain.
   */
  readonly logOdds: number;
}

/** The result of one rollout, and its cost in nodes. */
export interface Sample {
  /** 1 for a win, 0 for a loss, or the network's estimate if the rollout stopped early. */
  readonly result: number;
  readonly nodes: number;
}

/**
 * Plays one rollout, which is a simulated rest of the game. It repeatedly makes the plays that the planner rates best,
 * and then deals a card. The caller must rewind the board afterwards.
 */
export function rollOut(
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
    planner.playPops(planner.best);
    board.deal();
  }
  return { result: Number(lastDig.canWin()), nodes: nodes + NODES_PER_DIG };
}
