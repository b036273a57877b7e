import { checkSignal, type Signal } from '../base/host.js';
import { checkCallback } from '../base/input.js';
import { checkOptions } from '../base/options.js';
import { runWork, runWorkAsync, type Work } from '../base/work.js';
import type { Action } from '../game/actions.js';
import { rewind } from '../game/history.js';
import { checkAction } from '../game/legality.js';
import { cardFromStock, playedActions } from '../game/log.js';
import type { PlayerView, StateOrView } from '../game/state.js';
import { type Admitted, admitFrozen, admitWholeView } from '../game/validity/admission.js';
import { failLog } from '../game/validity/check-shape.js';
import { viewOf } from '../game/view.js';
import { describeAction } from '../table/speech.js';
import { percent } from './chance.js';
import { presentChance } from './judge-moves.js';
import { findMistakes } from './mistakes.js';

/** The review of one action. Its numbers are chances of winning from 0 to 1, or changes to that chance. */
export interface ReviewStep {
  /** The action's number, counted from 1. */
  readonly step: number;
  /** The action that was played. */
  readonly action: Action;
  /** The action that a hint would have advised. */
  readonly best: Action;
  /** How much lower the chance of winning was after `action` than after `best`. It is never negative. */
  readonly cost: number;
  /** How much the card revealed from the stock raised or lowered the chance. It is 0 if the action revealed no card. */
  readonly luck: number;
  /** The chance of winning after the action: the previous chance, minus `cost`, plus `luck`. */
  readonly winChance: number;
  /**
   * Whether `winChance` is only a quick estimate. If `false`, it equals the `winChance` that {@link hint} reports for
   * the position after the action. At the end of the game, it is 1 or 0.
   */
  readonly isRough: boolean;
}

/** A move that clearly lowered the chance of winning. */
export interface Mistake {
  /** The action's number, counted from 1. Its cost is in `steps[step - 1]`. */
  readonly step: number;
  /** An English sentence that says what was played, what it cost and what would have been better. */
  readonly message: string;
}

/** The result of {@link reviewGame}. */
export interface Review {
  /** The chance of winning before the first action. */
  readonly startChance: number;
  /** Every action, in order. */
  readonly steps: ReviewStep[];
  /**
   * The costliest moves, at most five, in the order of play. A move qualifies if its `cost` reaches a threshold, which
   * is normally 0.1. The threshold can be as low as 0.05: if simulated games confirm that a move with a smaller cost
   * was a real mistake, that cost becomes the threshold for the whole game.
   */
  readonly mistakes: Mistake[];
}

/** The options of {@link reviewGameAsync}. */
export interface ReviewOptions {
  /** Cancels the review. The promise then rejects with the signal's reason. */
  readonly signal?: Signal | undefined;
  /** Called regularly, and once at the end, with the fraction of the work that is done, from 0 to 1. */
  readonly onProgress?: ((progress: { readonly fraction: number }) => void) | undefined;
}

/** The approximate cost of rewinding the game by one action, in nodes (about a microsecond each). */
const NODES_PER_VIEW = 100;

/** Returns the player's view before each action, followed by the view after the last action. */
function* viewsOf(last: Admitted<PlayerView>, actions: readonly Action[]): Work<Admitted<PlayerView>[]> {
  const views = [last];
  for (let step = actions.length - 1; step >= 0; step--) {
    views.unshift(rewind(views[0], step));
    if (!checkAction(views[0], actions[step]).ok) failLog();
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
    turnsUpCard: cardFromStock(views[at + 1].log.slice(views[at].log.length)) !== undefined,
  }));
  const lastChance = yield* presentChance(last);
  const { moves, startChance, shares, mistakes } = yield* findMistakes(played, lastChance, progress);
  const steps = moves.map(({ action, best }, at) => ({ step: at + 1, action, best, ...shares[at] }));
  return { startChance, steps, mistakes: mistakes.map((at) => describeMistake(views[at], steps[at])) };
}

/**
 * Reviews a game. For each action, it works out how much the player's choice lowered the chance of winning (`cost`),
 * and how much the revealed card changed that chance (`luck`). It uses only what the player could see.
 *
 * The numbers add up: `startChance + total luck - total cost` is 1 for a won game and 0 for a lost one. For an
 * unfinished game, it is the current chance of winning.
 */
export function reviewGame(game: StateOrView): Review {
  return runWork(review(game, { fraction: 0 }));
}

/** An asynchronous {@link reviewGame} that yields to the event loop about every 10 ms, and gives the same answer. */
export async function reviewGameAsync(game: StateOrView, options: ReviewOptions = {}): Promise<Review> {
  checkOptions(options, { signal: checkSignal, onProgress: checkCallback });
  const { signal, onProgress } = options;
  const progress = { fraction: 0 };
  const result = await runWorkAsync(review(game, progress), signal, () => onProgress?.({ ...progress }));
  onProgress?.({ fraction: 1 });
  return result;
}
