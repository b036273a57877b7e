import { admitView } from '../game/admission.js';
import { checkActionIsWhole } from '../game/legality.js';
import { type PackedTable, packTable } from '../game/packed-table.js';
import type { PlayerView } from '../game/state.js';
import { Network } from '../network/network.js';
import { Board } from '../search/board.js';
import { KNOWN_CARDS, LastDig } from '../search/last-dig.js';
import { Planner } from '../search/planner.js';
import { type Simulator, tableOfSimulator } from '../simulator/simulator.js';
import { chanceOfBestPlan, readWeights } from './advisor.js';

/** It follows one line down the waste. More lines take up to nine times as long, and come no closer to a hint. */
const PLANNER_WIDTH = 1;

/** Values a table on a board of its own. It is never given the stock, so no answer can depend on that. */
class Estimator {
  private readonly board = new Board();
  private readonly planner = new Planner(this.board, new Network(readWeights()), PLANNER_WIDTH);
  private readonly lastDig = new LastDig(this.board);

  chance(table: PackedTable): number {
    this.board.loadTable(table);
    if (this.board.stockSize() <= KNOWN_CARDS) return Number(this.lastDig.canWin());
    this.planner.makePlans();
    return chanceOfBestPlan(this.planner);
  }
}

/** Scratch space, made on first use. No answer depends on an earlier call. */
let estimator: Estimator | undefined;

function tableOfView(given: PlayerView): PackedTable {
  const view = admitView(given);
  checkActionIsWhole(view);
  return packTable(view);
}

/**
 * A quick estimate of the chance to win with good play, by the network of {@link strongBot}. It is for the leaves of
 * your own search: {@link hint} gives a truer chance, but is far slower. It never reads the order of the stock, and
 * leaves a simulator as it was.
 *
 * With at most one card in the stock, nothing is hidden. The answer is then exact: 1 if the game can be won or has
 * been, and otherwise 0. Before that, it is never 0 or 1.
 *
 * @throws `not-a-view` for a full state.
 * @example
 * ```ts
 * import { createGame, playerView } from 'royal-rendezvous';
 * import { estimateWinChance } from 'royal-rendezvous/bots';
 *
 * console.log(estimateWinChance(playerView(createGame({ seed: 1, reserveCount: 10 }))));
 * ```
 */
export function estimateWinChance(game: PlayerView | Simulator): number {
  const table = tableOfSimulator(game) ?? tableOfView(game as PlayerView);
  estimator ??= new Estimator();
  return estimator.chance(table);
}
