import { seededRandom } from '../base/random.js';
import { type Advisor, advisor, ENDGAME_BUDGET } from '../bots/advisor.js';
import { ENDGAME_CARDS, KNOWN_CARDS } from '../bots/endgame.js';
import { meanAfterDeal } from '../bots/unseen.js';
import { type Action, sameAction } from '../game/actions.js';
import { checkView } from '../game/check.js';
import { checkInvariants } from '../game/invariants.js';
import { legalActions } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import { sigmoid } from '../network/network.js';
import { foundationKind, foundationSuit } from '../rules/pile-numbers.js';
import { FOUNDATIONS } from '../rules/piles.js';
import type { Board } from '../search/board.js';

/** An entry of {@link rateActions}. */
export interface RatedAction {
  /** A legal action. */
  readonly action: Action;
  /** The chance of winning after it, with good play, from 0 to 1. */
  readonly winChance: number;
}

/** The other actions of an endgame each get this share of the budget that finds the best. */
const RIVAL_SHARE = 1 / 4;
/** A deal that seems to cost less than this is not worth a closer look. */
const SLIGHT_COST = 0.001;

/** Makes a play on the board, all but a refill from the stock. The result names the board that it leaves. */
function playOnBoard(board: Board, action: Action): string {
  if (action.type === 'deal') return action.type;
  const foundation = FOUNDATIONS.indexOf(action.to);
  const slot = board.rules.nextSlot(
    board.firstFilled[foundationSuit(foundation)],
    foundationKind(foundation),
  );
  if (board.wasteSize > 0) board.pop();
  // A safe play is one that the board has made already.
  if (board.nextSlot(foundation) === slot && board.canCommit(foundation)) board.commit(foundation);
  return board.filled.join();
}

/** Rates the other actions of the view that an advisor has just advised on. */
class Rater {
  private readonly advisor: Advisor;
  private readonly bestChance: number;
  /** The chances by the board that an action leaves, since many plays leave the same. */
  private readonly known = new Map<string, number>();
  private bestOutlook: number | null = null;

  constructor(advisor: Advisor, best: RatedAction) {
    this.advisor = advisor;
    this.bestChance = best.winChance;
    this.rate(best.action);
  }

  rate(action: Action): number {
    const { board } = this.advisor;
    const mark = board.mark();
    const isBlind = action.type !== 'deal' && board.wasteSize === 0 && board.stockSize() > 0;
    const key = playOnBoard(board, action);
    if (!this.known.has(key)) {
      const isSettled = this.known.size === 0 || this.bestChance === 0;
      const chance = isSettled ? this.bestChance : this.chanceAfter(action.type === 'deal', isBlind, mark);
      // The best action was chosen over this one, so a higher figure here is the estimate's error.
      this.known.set(key, Math.min(chance, this.bestChance));
    }
    board.rewind(mark);
    return this.known.get(key) as number;
  }

  /** A **blind** play is one on an empty waste, so that an unseen card fills its reserve. */
  private chanceAfter(isDeal: boolean, isBlind: boolean, start: number): number {
    const { advisor } = this;
    const { board, endgame, network } = advisor;
    const afterTurningUp = (value: () => number): number => {
      if (!isDeal && !isBlind) return value();
      return meanAfterDeal(board, () => {
        if (isBlind) board.pop();
        return value();
      });
    };

    if (board.stockSize() <= ENDGAME_CARDS) {
      const budget = ENDGAME_BUDGET * (board.stockSize() <= KNOWN_CARDS ? 1 : RIVAL_SHARE);
      const exact = endgame.within(budget, () => afterTurningUp(() => endgame.chance()));
      if (exact) return exact.chance;
    }
    if (!isDeal && !isBlind) return advisor.estimate();
    const atSight = sigmoid(network.evaluate(board));
    if (board.stockSize() <= ENDGAME_CARDS) return atSight;
    if (isDeal && !topIsFree(board) && this.bestChance - atSight < SLIGHT_COST) return atSight;

    // The network has learned only from sensible deals, and judges the others too harshly. So look one card
    // ahead, here and after the best plan.
    const outlook = afterTurningUp(() => advisor.estimate(advisor.narrowPlanner));
    board.rewind(start);
    return this.bestChance * (outlook / this.outlookOfBest());
  }

  private outlookOfBest(): number {
    const { advisor } = this;
    const { planner } = advisor;
    if (this.bestOutlook === null) {
      planner.makePlans();
      this.bestOutlook = advisor.outlook(planner, planner.best);
    }
    return this.bestOutlook;
  }
}

function topIsFree(board: Board): boolean {
  if (board.wasteSize === 0) return false;
  const isFree = board.pop();
  board.takeBack();
  return isFree;
}

/**
 * Every legal action with its chance of winning, the best first. It uses only what a player can see, and the same
 * view always gives the same list. A finished game gives an empty one.
 *
 * @example
 * ```ts
 * import { createGame, playerView } from 'royal-rendezvous';
 * import { rateActions } from 'royal-rendezvous/bots';
 *
 * const [best, ...others] = rateActions(playerView(createGame({ seed: 1 })));
 * console.log(best.action, best.winChance, others.length);
 * ```
 */
export function rateActions(view: PlayerView): RatedAction[] {
  checkView(view);
  const legal = legalActions(view);
  if (legal.length === 0) return [];
  checkInvariants(view);
  const best = advisor().advise(view, seededRandom(view.stockCount));
  const rater = new Rater(advisor(), best);
  const others = legal
    .filter((action) => !sameAction(action, best.action))
    .map((action) => ({ action, winChance: rater.rate(action) }));
  return [best, ...others.sort((a, b) => b.winChance - a.winChance)];
}
