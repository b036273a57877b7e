// Finds the mistakes of a game. Rollouts are too slow for every move, so each move is first judged by the network
// alone. The costliest moves are then examined with rollouts, one at a time. Each new estimate can change the costs
// that the review shows for nearby moves, and so change which moves are listed as mistakes. The process therefore
// repeats until every listed mistake, and the move after it, has been examined.
//
// Invariant: the listed mistakes are the moves with the largest costs that the review shows.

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
 * A move that costs this much always qualifies as a mistake. If rollouts show that a smaller cost is statistically
 * significant, the threshold drops to that cost.
 */
const SURE_MISTAKE = 0.1;
/** The most moves that get rollouts because the network alone finds them costly. The costliest are chosen. */
const MAX_SUSPECTS = 7;
/**
 * The first pass, which uses only the network, takes about this fraction of a review's time. This is for progress
 * reports.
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
