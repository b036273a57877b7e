import { checkSignal, type Signal } from '../base/host.js';
import { checkCallback } from '../base/input.js';
import { checkOptions } from '../base/options.js';
import { finish, finishAsync, type Work } from '../base/work.js';
import type { Action } from '../game/actions.js';
import { rewind } from '../game/history.js';
import { checkAction } from '../game/legality.js';
import { playedActions, turnedUp } from '../game/log.js';
import type { PlayerView, StateOrView } from '../game/state.js';
import { type Admitted, admitFrozen, admitWholeView } from '../game/validity/admission.js';
import { refuseLog } from '../game/validity/check-shape.js';
import { viewOf } from '../game/view.js';
import { describeAction } from '../table/speech.js';
import { percent } from './chance.js';
import { judgeMoves, LEAST_MISTAKE, presentChance } from './judge-moves.js';
import { shareOut } from './share-out.js';

/** One action of a reviewed game. All figures are chances of winning, or changes to them. */
export interface ReviewStep {
  /** The action's number, counted from 1. */
  readonly step: number;
  /** What was played. */
  readonly action: Action;
  /** What the hint was. */
  readonly best: Action;
  /** What the choice lost against the best one. It is never negative. */
  readonly cost: number;
  /** What the card that it turned up added, or took away. It is 0 if no card was turned up. */
  readonly luck: number;
  /** The chance afterwards: the one before, less the cost, plus the luck. */
  readonly winChance: number;
  /** Whether that chance is a rough one. If not, it is the chance that a hint gives there, or the game's result. */
  readonly isRough: boolean;
}

/** A choice that cost much. */
export interface Mistake {
  /** The action's number. Its figures are in `steps[step - 1]`. */
  readonly step: number;
  /** What was played, what it cost and what was better. */
  readonly message: string;
}

/** The answer of {@link reviewGame}. */
export interface Review {
  /** The chance of winning before the first action. */
  readonly startChance: number;
  /** Every action, in order. */
  readonly steps: ReviewStep[];
  /**
   * The choices that were played out and clearly cost 0.05 or more, in order. Of more than five, the costliest are kept.
   * The chances before and after each are those that a hint gives.
   */
  readonly mistakes: Mistake[];
}

/** The options of {@link reviewGameAsync}. */
export interface ReviewOptions {
  /** Aborting rejects the promise with the signal's reason. */
  readonly signal?: Signal | undefined;
  /** Called at each pause, and at the end, with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: ((progress: { readonly fraction: number }) => void) | undefined;
}

const MAX_MISTAKES = 5;

/** Taking in one action costs about as much as this many nodes. */
const NODES_PER_VIEW = 100;

/** What the player saw before each action, and after the last. */
function* viewsOf(last: Admitted<PlayerView>, actions: readonly Action[]): Work<Admitted<PlayerView>[]> {
  const views = [last];
  for (let step = actions.length - 1; step >= 0; step--) {
    views.unshift(rewind(views[0], step));
    if (!checkAction(views[0], actions[step]).ok) refuseLog();
    yield NODES_PER_VIEW;
  }
  return views;
}

function describeMistake(
  view: Admitted<PlayerView>,
  { step, action, best, cost, luck, winChance }: ReviewStep,
): Mistake {
  const phrase = (each: Action): string =>
    describeAction(view, each)
      .slice(0, -1)
      .replace(/^./, (first) => first.toLowerCase());
  const after = winChance - luck;
  return {
    step,
    message: `At move ${step} you chose to ${phrase(action)}, which cut your chance from ${percent(after + cost)} to ${percent(after)}; it was better to ${phrase(best)}.`,
  };
}

function* review(game: StateOrView, progress: { fraction: number }): Work<Review> {
  const admitted = admitFrozen(game);
  const last = 'stock' in admitted ? viewOf(admitted) : admitWholeView(admitted);
  const actions = playedActions(last);
  const views = yield* viewsOf(last, actions);
  const played = actions.map((action, at) => ({
    action,
    view: views[at],
    turnsUpCard: turnedUp(views[at + 1].log.slice(views[at].log.length)) !== undefined,
  }));
  const moves = yield* judgeMoves(played, progress);
  const { startChance, shares } = shareOut(moves, yield* presentChance(last));
  const steps = moves.map(({ action, best }, at) => ({ step: at + 1, action, best, ...shares[at] }));

  const mistakes = steps
    .filter(({ cost, isRough }, at) => moves[at].isMistake && cost >= LEAST_MISTAKE && !isRough)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MAX_MISTAKES)
    .sort((a, b) => a.step - b.step)
    .map((each) => describeMistake(views[each.step - 1], each));
  return { startChance, steps, mistakes };
}

/**
 * Splits a game into skill and luck, from only what the player saw. The starting chance, plus all the luck, less all
 * the costs, is 1 for a won game, 0 for a lost one, and otherwise the present chance.
 */
export function reviewGame(game: StateOrView): Review {
  return finish(review(game, { fraction: 0 }));
}

/** Like {@link reviewGame}, with the same answer, but it pauses about every 10 ms. */
export async function reviewGameAsync(game: StateOrView, options: ReviewOptions = {}): Promise<Review> {
  checkOptions(options, { signal: checkSignal, onProgress: checkCallback });
  const { signal, onProgress } = options;
  const progress = { fraction: 0 };
  const result = await finishAsync(review(game, progress), signal, () => onProgress?.({ ...progress }));
  onProgress?.({ fraction: 1 });
  return result;
}
