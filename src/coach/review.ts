import { type Action, sameAction } from '../game/actions.js';
import { advance } from '../game/apply.js';
import { checkGame } from '../game/check.js';
import { rewind } from '../game/history.js';
import { own } from '../game/immutable.js';
import { statusOf } from '../game/legality.js';
import { playedActions, refuseLog, turnedUp } from '../game/log.js';
import type { PlayerView, StateOrView } from '../game/state.js';
import { playerView } from '../game/view.js';
import { describeAction } from '../table/speech.js';
import { percent } from './passed-over.js';
import { rateActions } from './rate-actions.js';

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
  /** The choices that cost 0.05 or more, in order. Of more than five, the costliest are kept. */
  readonly mistakes: Mistake[];
}

/** A smaller cost is within the error of the estimates. */
const LEAST_MISTAKE = 0.05;
const MAX_MISTAKES = 5;

/** What the player saw before each action, and after the last. */
function viewsOf(last: PlayerView, count: number): PlayerView[] {
  const views = [rewind(last, 0)];
  for (let step = 1; step <= count; step++)
    views.push(
      advance(
        views[step - 1],
        last.log.filter((event) => event.step === step),
      ),
    );
  return views;
}

function describeMistake(
  view: PlayerView,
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

/**
 * Splits a game into skill and luck, from only what the player saw. The starting chance, plus all the luck, less all
 * the costs, is 1 for a won game, 0 for a lost one, and otherwise the present chance.
 *
 * @example
 * ```ts
 * import { applyAction, createGame, parseActions } from 'royal-rendezvous';
 * import { reviewGame } from 'royal-rendezvous/bots';
 *
 * const game = parseActions('d d d d d d d d').reduce(applyAction, createGame({ seed: 1, reserveCount: 12 }));
 * for (const { message } of reviewGame(game).mistakes) console.log(message);
 * ```
 */
export function reviewGame(game: StateOrView): Review {
  checkGame(game);
  const last = 'stock' in game ? playerView(game) : own(game);
  const actions = playedActions(last);
  const views = viewsOf(last, actions.length);
  const steps: ReviewStep[] = [];

  // Estimates made before and after a move that turns up no card differ a little, and that is no luck. So the game
  // is gone through backwards, and what is found out later is counted with the card that came before it.
  let winChance = rateActions(last)[0]?.winChance ?? Number(statusOf(last) === 'won');
  for (let step = actions.length; step > 0; step--) {
    const action = actions[step - 1];
    const rated = rateActions(views[step - 1]);
    const chosen = rated.find((each) => sameAction(each.action, action)) ?? refuseLog();
    const hasLuck = turnedUp(views[step].log.slice(views[step - 1].log.length)) !== undefined;
    const expected = hasLuck ? chosen.winChance : winChance;
    const cost = Math.min(rated[0].winChance - chosen.winChance, 1 - expected);
    steps.unshift({ step, action, best: rated[0].action, cost, luck: winChance - expected, winChance });
    winChance = expected + cost;
  }

  const mistakes = steps
    .filter(({ cost }) => cost >= LEAST_MISTAKE)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MAX_MISTAKES)
    .sort((a, b) => a.step - b.step)
    .map((each) => describeMistake(views[each.step - 1], each));
  return { startChance: winChance, steps, mistakes };
}
