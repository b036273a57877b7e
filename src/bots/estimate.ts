import { type PackedTable, packTable } from '../game/packed-table.js';
import type { PlayerView } from '../game/state.js';
import { admitWholeView } from '../game/validity/admission.js';
import { Network } from '../network/network.js';
import { Board } from '../search/board.js';
import { KNOWN_CARDS, LastDig } from '../search/last-dig.js';
import { Planner } from '../search/planner.js';
import { isSimulator, type Simulator, tableOfSimulator } from '../simulator/simulator.js';
import { chanceOfBestPlan, readWeights } from './advisor.js';

/** It follows one line down the waste. More lines take up to nine times as long, and come no closer to a hint. */
const PLANNER_WIDTH = 1;

/** It values a table on a board of its own. It is never given the stock, so no answer can depend on that. */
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

/** Scratch space, made on first use. No answer depends on an earlier call. */
let estimator: ReturnType<typeof newEstimator> | undefined;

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
  estimator ??= newEstimator();
  return estimator(isSimulator(game) ? tableOfSimulator(game) : packTable(admitWholeView(game)));
}
