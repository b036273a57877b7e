import type { Work } from '../base/work.js';
import type { Action } from '../game/actions.js';
import { statusOf } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import type { Admitted } from '../game/validity/admission.js';
import { Analysis, SMALL_GAP } from './analysis.js';

/** An action of a reviewed game, with what the player saw before it. */
interface PlayedMove {
  readonly view: Admitted<PlayerView>;
  readonly action: Action;
  readonly turnsUpCard: boolean;
}

/** What a review finds out about one move, taken by itself. */
export interface JudgedMove extends PlayedMove {
  readonly best: Action;
  /** The chance before the move. */
  readonly chance: number;
  readonly cost: number;
  /** Whether that chance is the hint's, and more than a rough chance. */
  readonly isExamined: boolean;
  /** Whether the cost is large, and too large to be an error of the estimate. */
  readonly isMistake: boolean;
}

export const LEAST_MISTAKE = 0.05;
/** A mistake's cost must be this many standard errors above a cost too slight to mention. */
const SAFETY_ERRORS = 1.3;
const SLIGHT_COST = 0.03;
const MAX_SUSPECTS = 7;
/** About this share of a review's time goes on the rough chances, if there are suspects to play out. */
const ROUGH_SHARE = 0.2;

function* examine(move: PlayedMove, analysis: Analysis): Work<JudgedMove> {
  const { best } = analysis;
  const { cost, error } = yield* analysis.costOf(move.action);
  const isMistake = cost >= LEAST_MISTAKE && cost - SAFETY_ERRORS * error >= SLIGHT_COST;
  return { ...move, best, chance: yield* analysis.chanceOf(best), cost, isExamined: true, isMistake };
}

function* judgeRoughly(move: PlayedMove, analysis: Analysis): Work<JudgedMove> {
  if (analysis.isEndgame) return yield* examine(move, analysis);
  const { best } = analysis;
  const chance = yield* analysis.roughChanceOf(best);
  const cost = chance - (yield* analysis.roughChanceOf(move.action));
  return { ...move, best, chance, cost, isExamined: false, isMistake: false };
}

/** Judges every move roughly, and then examines those that look the costliest. */
export function* judgeMoves(
  played: readonly PlayedMove[],
  progress: { fraction: number },
): Work<JudgedMove[]> {
  const moves: JudgedMove[] = [];
  for (const move of played) {
    moves.push(yield* Analysis.of(move.view, (analysis) => judgeRoughly(move, analysis)));
    progress.fraction = (ROUGH_SHARE * moves.length) / played.length;
  }
  const suspects = [...moves.keys()]
    .filter((at) => !moves[at].isExamined && moves[at].cost >= SMALL_GAP)
    .sort((a, b) => moves[b].cost - moves[a].cost)
    .slice(0, MAX_SUSPECTS);
  for (const [done, at] of suspects.entries()) {
    moves[at] = yield* Analysis.of(played[at].view, (analysis) => examine(played[at], analysis));
    // The chance that a mistake left is the one before the next move, so that move joins the queue.
    const next = at + 1;
    if (moves[at].isMistake && moves[next]?.isExamined === false && !suspects.includes(next))
      suspects.push(next);
    progress.fraction = ROUGH_SHARE + ((1 - ROUGH_SHARE) * (done + 1)) / (suspects.length + 1);
  }
  return moves;
}

/** The result of a finished game, or else the chance that a hint gives. */
export function* presentChance(view: Admitted<PlayerView>): Work<number> {
  const status = statusOf(view);
  if (status !== 'playing') return Number(status === 'won');
  return yield* Analysis.of(view, (analysis) => analysis.chanceOf(analysis.best));
}
