import { runWork, type Work } from '../base/work.js';
import { type Action, sameAction } from '../game/actions.js';
import { listActions, statusOf } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import { admitWholeView } from '../game/validity/admission.js';
import { Analysis } from './analysis.js';

/** An entry of {@link rateActions}. */
export interface RatedAction {
  /** A legal action. */
  readonly action: Action;
  /** The chance of winning after `action`, from 0 to 1, if the rest of the game is played well. */
  readonly winChance: number;
}

/** Rates the legal actions for which `isWanted` is true, and sorts them by chance. The advised action wins any tie. */
export function* rate(analysis: Analysis, isWanted: (action: Action) => boolean): Work<RatedAction[]> {
  const { best, view } = analysis;
  const others = listActions(view).filter((action) => !sameAction(action, best));
  const rated: RatedAction[] = [];
  for (const action of [best, ...others].filter(isWanted)) {
    rated.push({ action, winChance: yield* analysis.chanceOf(action) });
  }
  return rated.sort((a, b) => b.winChance - a.winChance);
}

/**
 * Lists every legal action with its chance of winning, best first. It uses only what a player can see, and the same
 * view always gives the same list. For a finished game, the list is empty.
 */
export function rateActions(view: PlayerView): RatedAction[] {
  const admitted = admitWholeView(view);
  if (statusOf(admitted) !== 'playing') return [];
  return runWork(Analysis.of(admitted, (analysis) => rate(analysis, () => true)));
}
