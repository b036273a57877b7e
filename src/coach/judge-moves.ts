import type { Work } from '../base/work.js';
import type { Action } from '../game/actions.js';
import { statusOf } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import type { Admitted } from '../game/validity/admission.js';
import { Analysis } from './analysis.js';

/** An action of a game under review, with the view that the player had before playing it. */
export interface PlayedMove {
  readonly view: Admitted<PlayerView>;
  readonly action: Action;
  readonly turnsUpCard: boolean;
}

/**
 * The evaluation of one move, independent of the moves around it. `best` is the action that a hint would advise. `cost`
 * is the chance of winning after `best`, minus the chance after the action that was played.
 */
export interface JudgedMove extends PlayedMove {
  readonly best: Action;
  /** The chance of winning before the move. */
  readonly chance: number;
  readonly cost: number;
  /** Whether `chance` is as accurate as a hint's. If not, it is only the network's quick estimate. */
  readonly isExamined: boolean;
  /** Whether the cost is both large and statistically significant. */
  readonly isMistake: boolean;
}

/** A move that costs less than this is never called a mistake. */
export const LEAST_MISTAKE = 0.05;
/**
 * The safety margin for calling a move a mistake, in standard errors. The move's estimated cost, minus this margin,
 * must still be at least `SLIGHT_COST`.
 */
const SAFETY_ERRORS = 1.3;
const SLIGHT_COST = 0.03;

function* examine(move: PlayedMove, analysis: Analysis): Work<JudgedMove> {
  const { best } = analysis;
  const { cost, error } = yield* analysis.costOf(move.action);
  const isMistake = cost >= LEAST_MISTAKE && cost - SAFETY_ERRORS * error >= SLIGHT_COST;
  return { ...move, best, chance: yield* analysis.chanceOf(best), cost, isExamined: true, isMistake };
}

/** Judges a move with rollouts, as a hint would. */
export function judgeClosely(move: PlayedMove): Work<JudgedMove> {
  return Analysis.of(move.view, (analysis) => examine(move, analysis));
}

/**
 * Judges a move quickly, from the neural network's estimates and without rollouts. In the endgame, even the full
 * analysis needs no rollouts and is just as fast, so an endgame move gets the full analysis.
 */
export function judgeRoughly(move: PlayedMove): Work<JudgedMove> {
  return Analysis.of(move.view, function* (analysis) {
    if (analysis.isEndgame) return yield* examine(move, analysis);
    const { best } = analysis;
    const chance = yield* analysis.roughChanceOf(best);
    const cost = chance - (yield* analysis.roughChanceOf(move.action));
    return { ...move, best, chance, cost, isExamined: false, isMistake: false };
  });
}

/**
 * The chance of winning from this view: 1 or 0 for a finished game, and otherwise the chance that a hint would give.
 */
export function* presentChance(view: Admitted<PlayerView>): Work<number> {
  const status = statusOf(view);
  if (status !== 'playing') return Number(status === 'won');
  return yield* Analysis.of(view, (analysis) => analysis.chanceOf(analysis.best));
}
