import type { Random } from '../base/random.js';
import { finish, type Work } from '../base/work.js';
import type { Action } from '../game/actions.js';
import type { Admitted } from '../game/gate.js';
import { legalActions } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import { Network, sigmoid } from '../network/network.js';
import { parseWeights } from '../network/weight-text.js';
import { WEIGHT_TEXT, WEIGHT_UNIT } from '../network/weights.js';
import { ActionWriter } from '../search/action-writer.js';
import { Board, DEAL, POP } from '../search/board.js';
import { KNOWN_CARDS } from '../search/last-dig.js';
import { Planner } from '../search/planner.js';
import { type Choice, ENDGAME_CARDS, Endgame, FAINT_CHANCE } from './endgame.js';
import { Lookahead } from './lookahead.js';
import { Playout } from './playout.js';
import { breakTie } from './tie-break.js';
import { meanAfterDeal } from './unseen.js';

const PLANNER_WIDTH = 64;
/** Any narrower, and a playout would miss the long digs that a deep waste calls for. */
const NARROW_WIDTH = 16;
/** At these log odds, one game in 8,000 is lost, and the quick bot looks no further. */
const SURE_ENOUGH = 9;
/** Past these log odds, a chance would be rounded to certainty. */
const MAX_LOG_ODDS = 30;
/** The most nodes that one position of an endgame gets. */
export const ENDGAME_BUDGET = 60_000;
/** Stands for a step when no stock or waste is left, or nothing wins. Any legal action will do then. */
const ANY_STEP = -3;

let weights: Float64Array | undefined;

function readWeights(): Float64Array {
  weights ??= parseWeights(WEIGHT_UNIT, WEIGHT_TEXT);
  return weights;
}

/** Picks the action for a view of a game that is not over. No answer depends on an earlier call. */
export class Advisor {
  readonly board = new Board();
  readonly network = new Network(readWeights());
  readonly planner = new Planner(this.board, this.network, PLANNER_WIDTH);
  /** For the many positions of a look ahead. */
  readonly narrowPlanner = new Planner(this.board, this.network, NARROW_WIDTH);
  readonly endgame = new Endgame(this.board, this.network);
  readonly playout = new Playout(this.board, this.narrowPlanner);
  private readonly lookahead = new Lookahead(this.board, this.playout);

  /** The action alone, which often needs no thought. With `random`, it is the expert's. */
  act(view: Admitted<PlayerView>, random?: Random): Action {
    this.board.load(view);
    return this.actionFor(
      view,
      this.obviousStep() ?? (random ? finish(this.think(random)).step : this.quickStep()),
    );
  }

  /** The action of the best plan, with its chance. The view must be on the board. */
  *advise(view: Admitted<PlayerView>): Work<Choice & { readonly action: Action }> {
    const choice = yield* this.think(null);
    return { ...choice, action: this.actionFor(view, this.obviousStep() ?? choice.step) };
  }

  /** The network's chance for the board, by the best of its plans. */
  estimate(planner = this.planner): number {
    if (this.board.stockSize() === 0) return FAINT_CHANCE;
    planner.makePlans();
    // Only a proof gives 0 or 1.
    return sigmoid(Math.max(-MAX_LOG_ODDS, Math.min(MAX_LOG_ODDS, planner.values[planner.best])));
  }

  /** The chance of one of `root`'s plans, by looking one deal ahead over every card that could come. */
  outlook(root: Planner, plan: number): number {
    const { board } = this;
    const mark = board.mark();
    root.approach(plan);
    const chance = meanAfterDeal(board, () => this.estimate(this.narrowPlanner));
    board.rewind(mark);
    return chance;
  }

  private actionFor(view: Admitted<PlayerView>, step: number): Action {
    if (step === ANY_STEP) return legalActions(view)[0];
    const mark = this.board.mark();
    const action = new ActionWriter(view, this.board).step(step);
    this.board.rewind(mark);
    return action;
  }

  /** The step that every plan starts with, or a safe pop when there is no stock to wait for. */
  private obviousStep(): number | null {
    const { board } = this;
    const hasStock = board.stockSize() > 0;
    if (board.wasteSize === 0) return hasStock ? DEAL : ANY_STEP;
    const free = board.pop();
    const [credit, slack] = [board.credit(), board.slack()];
    board.takeBack();
    if (credit >= 0 && (free || !hasStock)) return POP;
    return slack < 0 && hasStock ? DEAL : null;
  }

  /** The first step of the best plan. Only a near tie, or an endgame in doubt, gets more thought. */
  private quickStep(): number {
    const { board, planner } = this;
    if (board.stockSize() <= KNOWN_CARDS) return finish(this.think(null)).step;
    planner.makePlans(SURE_ENOUGH);
    const isInDoubt = board.stockSize() <= ENDGAME_CARDS && planner.values[planner.best] < SURE_ENOUGH;
    if (isInDoubt) return finish(this.think(null)).step;
    return planner.firstStep(breakTie(planner, (plan) => this.outlook(planner, plan)));
  }

  /** The last few cards are worked through. Before that, with `random`, close plans are tried on sampled stocks. */
  private *think(random: Random | null): Work<Choice> {
    const { board, planner, endgame } = this;
    const isEndgame = board.stockSize() <= ENDGAME_CARDS;
    const exact = isEndgame ? yield* endgame.within(ENDGAME_BUDGET, endgame.chance()) : null;
    if (exact && exact.chance > FAINT_CHANCE) return exact;

    const estimate = this.estimate();
    const { chance, isExact } = exact ?? { chance: estimate, isExact: false };
    if (board.stockSize() === 0) return { step: ANY_STEP, chance, isExact };
    const plan = random && !isEndgame ? this.lookahead.choose(planner, random) : planner.best;
    return { step: planner.firstStep(plan), chance, isExact };
  }
}

let shared: Advisor | undefined;

/** Scratch space for the bots, made on first use. No caller's code may run while it is in use. */
export function advisor(): Advisor {
  shared ??= new Advisor();
  return shared;
}
