import type { Work } from '../base/work.js';
import type { Advisor } from '../bots/advisor.js';
import { type Action, sameAction } from '../game/actions.js';
import type { Admitted } from '../game/gate.js';
import { listActions, statusOf } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import { unproven } from './chance.js';
import { Judge } from './judge.js';
import { BEST_EFFORT, SMALL_GAP } from './rate-actions.js';
import { type Effort, Sampler } from './sampler.js';

/** What a review finds out about one move. */
export interface JudgedMove {
  readonly best: Action;
  /** The chance that the move left, before any card that it turned up. */
  readonly chance: number;
  readonly cost: number;
  /** Whether the figures were played out or worked out, and are more than a glance. */
  readonly isExamined: boolean;
  /** Whether the cost is large, and too large to be an error of the estimate. */
  readonly isMistake: boolean;
}

export const LEAST_MISTAKE = 0.05;
/** A mistake's cost must be this many standard errors above a cost too slight to mention. */
const SAFETY_ERRORS = 1.3;
const SLIGHT_COST = 0.03;
const MAX_CANDIDATES = 7;
const CANDIDATE_EFFORT: Effort = { error: 0.035, nodes: 350_000 };
/** About this share of a review's time goes on the glances, if there are candidates to play out. */
const GLANCES_SHARE = 0.2;

function* glanceAt(advisor: Advisor, view: Admitted<PlayerView>, action: Action): Work<JudgedMove> {
  const judge = new Judge(advisor, view);
  const best = yield* judge.best();
  const isSettled = best.chance === 0 || sameAction(best.action, action);
  const chosen = isSettled ? best : yield* judge.prospectOf(action);
  const chance = Math.min(best.chance, chosen.chance);
  const cost = best.chance - chance;
  // A search that ran out of budget gives only the least that a chance can be, which would overstate the cost.
  const isMistake = chosen.isExact && cost >= LEAST_MISTAKE;
  return { best: best.action, chance, cost, isExamined: judge.isEndgame, isMistake };
}

function* playOut(advisor: Advisor, view: Admitted<PlayerView>, action: Action): Work<JudgedMove> {
  const judge = new Judge(advisor, view);
  const sampler = new Sampler(judge);
  const best = yield* judge.best();
  const { cost, error } = yield* sampler.costOf(yield* judge.prospectOf(action), best, CANDIDATE_EFFORT);
  const chance = unproven((yield* sampler.chanceOf(best, BEST_EFFORT)) - cost);
  const isMistake = cost >= LEAST_MISTAKE && cost - SAFETY_ERRORS * error >= SLIGHT_COST;
  return { best: best.action, chance, cost, isExamined: true, isMistake };
}

/** Glances at every move, and then plays out those that look the costliest, each beside its better move. */
export function* judgeMoves(
  advisor: Advisor,
  views: readonly Admitted<PlayerView>[],
  actions: readonly Action[],
  progress: { fraction: number },
): Work<JudgedMove[]> {
  const moves: JudgedMove[] = [];
  for (const [at, action] of actions.entries()) {
    moves.push(yield* glanceAt(advisor, views[at], action));
    progress.fraction = (GLANCES_SHARE * moves.length) / actions.length;
  }
  const candidates = [...moves.keys()]
    .filter((at) => !moves[at].isExamined && moves[at].cost >= SMALL_GAP)
    .sort((a, b) => moves[b].cost - moves[a].cost)
    .slice(0, MAX_CANDIDATES);
  for (const [done, at] of candidates.entries()) {
    moves[at] = yield* playOut(advisor, views[at], actions[at]);
    progress.fraction = GLANCES_SHARE + ((1 - GLANCES_SHARE) * (done + 1)) / (candidates.length + 1);
  }
  return moves;
}

/** The result of a finished game, or else the chance that a hint gives. */
export function* presentChance(advisor: Advisor, view: Admitted<PlayerView>): Work<number> {
  if (listActions(view).length === 0) return Number(statusOf(view) === 'won');
  const judge = new Judge(advisor, view);
  const best = yield* judge.best();
  return judge.isEndgame ? best.chance : yield* new Sampler(judge).chanceOf(best, BEST_EFFORT);
}
