import { type PackedTable, packTable } from '../game/packed-table.js';
import type { PlayerView } from '../game/state.js';
import { admitWholeView } from '../game/validity/admission.js';
import { Network } from '../neural-network/network.js';
import { Board } from '../search/board.js';
import { KNOWN_CARDS, LastDig } from '../search/last-dig.js';
import { Planner } from '../search/planner.js';
import { isSimulator, type Simulator, tableOfSimulator } from '../simulator/simulator.js';
import { chanceOfBestPlan, readWeights } from './advisor.js';

/**
 * The planner's beam width: how many partial plans it keeps at each depth. A width of 1 keeps the estimate fast. Wider
 * beams take up to nine times as long, and are no more accurate.
 */
const PLANNER_WIDTH = 1;

/** Makes a function that estimates the chance of winning from the face-up cards alone. It reuses one private board. */
function newEstimator(): (table: PackedTable) => number {
  const board = new Board();
  const planner = new Planner(board, new Network(readWeights()), PLANNER_WIDTH);
  const lastDig = new LastDig(board);
  return (table) => {
    board.loadTable(table);
    if (board.stockSize() <= KNOWN_CARDS) return Number(lastDig.canWin());
    planner.makePlans();
    return chanceOfBestPlan(planner);
  };
}

/** The shared estimator, created on first use. It holds only scratch space, so earlier calls never affect an answer. */
let estimator: ReturnType<typeof newEstimator> | undefined;

/**
 * A fast estimate of the chance of winning with good play, from the neural network that {@link strongBot} uses. Use it
 * to score the leaf positions of your own search. It never reads the order of the stock, and does not change a
 * simulator. {@link hint} gives a more accurate chance, but is far slower.
 *
 * With at most one card in the stock, the answer is exact: 1 if the game is won or can be won, and otherwise 0. With
 * more cards, the answer is never exactly 0 or 1.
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
  estimator ??= newEstimator();
  return estimator(isSimulator(game) ? tableOfSimulator(game) : packTable(admitWholeView(game)));
}
