// Finds the mistakes of a game, for `reviewGame`. A move's cost is the chance of winning that it gave up, compared with
// the best move. Rollouts are too slow to run for every move, so the work has three stages:
//
// 1. Estimate each move's cost quickly, with the neural network and no rollouts.
// 2. Examine the costliest moves with rollouts, one at a time.
// 3. List the mistakes, and examine each listed move and the move after it. A new estimate can change the costs of
//    nearby moves, and so change the list. Repeat this stage until all those moves have been examined.
//
// Invariant: the listed mistakes are the moves with the largest costs in the finished review.

import type { Work } from '../base/work.js';
import { SMALL_GAP } from './analysis.js';
import { type Attribution, attributeResult } from './attribution.js';
import {
  type JudgedMove,
  judgeClosely,
  judgeRoughly,
  LEAST_MISTAKE,
  type PlayedMove,
} from './judge-moves.js';

const MAX_MISTAKES = 5;
/**
 * The default threshold for a mistake: a move qualifies if it lowers the chance of winning by at least this much. If a
 * move with a smaller cost is confirmed as a mistake (`isMistake`), its cost becomes the threshold for the whole game.
 */
const SURE_MISTAKE = 0.1;
/**
 * The maximum number of suspects. A suspect is a move that looks costly in the quick first pass, and is therefore
 * examined with rollouts. If there are more such moves, the costliest are chosen.
 */
const MAX_SUSPECTS = 7;
/**
 * The approximate fraction of a review's time that is spent in the first pass, which judges every move without
 * rollouts. It is used only to report progress.
 */
const ROUGH_SHARE = 0.2;

/** The indexes of the entries that cost at least `least`, the costliest first. */
function costliest(entries: readonly { readonly cost: number }[], least: number): number[] {
  return [...entries.keys()]
    .filter((at) => entries[at].cost >= least)
    .sort((a, b) => entries[b].cost - entries[a].cost);
}

/**
 * Judges every move of a game. Returns each move's cost and luck, and the indexes of the mistakes in the order of play.
 */
export function* findMistakes(
  played: readonly PlayedMove[],
  lastChance: number,
  progress: { fraction: number },
): Work<{ moves: JudgedMove[]; startChance: number; shares: Attribution[]; mistakes: number[] }> {
  const moves: JudgedMove[] = [];
  for (const move of played) {
    moves.push(yield* judgeRoughly(move));
    progress.fraction = (ROUGH_SHARE * moves.length) / played.length;
  }
  const suspects = costliest(moves, SMALL_GAP)
    .filter((at) => !moves[at].isExamined)
    .slice(0, MAX_SUSPECTS);
  for (;;) {
    const { startChance, shares } = attributeResult(moves, lastChance);
    const clearCosts = shares.filter((_, at) => moves[at].isMistake).map(({ cost }) => cost);
    const least = Math.min(SURE_MISTAKE, ...clearCosts.filter((cost) => cost >= LEAST_MISTAKE));
    const mistakes = costliest(shares, least).slice(0, MAX_MISTAKES);
    const toExamine = [...suspects, ...mistakes.flatMap((at) => [at, at + 1])].filter(
      (at) => moves[at]?.isExamined === false,
    );
    if (toExamine.length === 0)
      return { moves, startChance, shares, mistakes: mistakes.sort((a, b) => a - b) };
    moves[toExamine[0]] = yield* judgeClosely(played[toExamine[0]]);
    progress.fraction += (1 - progress.fraction) / (toExamine.length + 1);
  }
}
