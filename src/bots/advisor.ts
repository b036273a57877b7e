// Chooses moves for the learned bots and the coach. It combines three methods, depending on the size of the stock:
//
// - With many cards left, a beam search (`Planner`) lists the plans, and the neural network scores them. A plan is a
//   sequence of plays that ends with a deal.
// - With four cards or fewer, an expectimax search (`Endgame`) tries every order of the stock.
// - With one card or none, `LastDig` solves the position exactly.
//
// No answer depends on the real order of the stock.

import type { Random } from '../base/random.js';
import { runWork, type Work } from '../base/work.js';
import type { Action } from '../game/actions.js';
import { listActions } from '../game/legality.js';
import { type PackedTable, packTable } from '../game/packed-table.js';
import type { PlayerView } from '../game/state.js';
import type { Admitted } from '../game/validity/admission.js';
import { Network, sigmoid } from '../neural-network/network.js';
import { parseWeights } from '../neural-network/weight-text.js';
import { WEIGHT_TEXT, WEIGHT_UNIT } from '../neural-network/weights.js';
import { ActionWriter } from '../search/action-writer.js';
import { Board, DEAL, POP } from '../search/board.js';
import { KNOWN_CARDS, LastDig } from '../search/last-dig.js';
import { Planner } from '../search/planner.js';
import { type Choice, ENDGAME_CARDS, Endgame, FAINT_CHANCE } from './endgame.js';
import { lookAhead } from './lookahead.js';
import { type Horizon, NODES_PER_PLAN, rollOut, type Sample } from './rollout.js';
import { meanOverCardAt } from './unseen.js';

const PLANNER_WIDTH = 64;
/**
 * The beam width of `narrowPlanner`: how many partial plans its search keeps at each depth. A narrower beam would miss
 * the long sequences of plays that are needed to reach a card deep in the waste.
 */
const NARROW_WIDTH = 16;
/**
 * `strongBot` stops searching once it has a plan whose log odds of a win are above this. Log odds of 9 mean about one
 * loss in 8,000 games.
 */
const SURE_ENOUGH = 9;
/**
 * `strongBot` breaks a near tie between two plans by looking one deal ahead, but only while the result is uncertain.
 * The best plan's log odds must be within this distance of 0, which means a chance of winning from 5% to 95%.
 */
const OPEN_GAME = 3;
/** Plans whose log odds differ by less than this count as tied, because the network cannot rank them reliably. */
const TIE_MARGIN = 0.15;
/** Log odds are clamped to this size, so that the chance is never rounded to exactly 0 or 1. */
const MAX_LOG_ODDS = 30;
/** The node budget for searching one endgame position. */
export const ENDGAME_BUDGET = 60_000;
/**
 * Returned in place of a step when the choice does not matter, because the game is already certain to be won or lost.
 */
const ANY_STEP = -3;

let weights: Float64Array | undefined;

export function readWeights(): Float64Array {
  weights ??= parseWeights(WEIGHT_UNIT, WEIGHT_TEXT);
  return weights;
}

/**
 * The estimated chance of winning with the planner's best plan. It is never exactly 0 or 1, because those values are
 * kept for a proven loss and a proven win.
 */
export function chanceOfBestPlan(planner: Planner): number {
  return sigmoid(Math.max(-MAX_LOG_ODDS, Math.min(MAX_LOG_ODDS, planner.values[planner.best])));
}

/**
 * Evaluates positions and chooses moves on a board of its own. Each method restores the board unless its comment says
 * otherwise. An instance must not be shared by two tasks at once.
 */
export class Advisor {
  readonly board = new Board();
  private readonly network = new Network(readWeights());
  private readonly planner = new Planner(this.board, this.network, PLANNER_WIDTH);
  /** A faster planner with a narrow beam, for the many positions of a rollout or a lookahead. */
  private readonly narrowPlanner = new Planner(this.board, this.network, NARROW_WIDTH);
  private readonly endgame = new Endgame(this.board, this.network);
  private readonly lastDig = new LastDig(this.board);

  /**
   * Chooses `strongBot`'s action for this table, or `expertBot`'s if `random` is given. The game must not be over.
   * Returns `null` if any legal action will do.
   */
  act(table: PackedTable, random?: Random): Action | null {
    this.board.loadTable(table);
    return this.actionFor(
      table,
      this.obviousStep() ?? (random ? runWork(this.think(random)).step : this.quickStep()),
    );
  }

  /** Loads a view, and returns the best action and its estimated chance of winning. The game must not be over. */
  *advise(view: Admitted<PlayerView>): Work<Choice & { readonly action: Action }> {
    const table = packTable(view);
    this.board.loadTable(table);
    const choice = yield* this.think(null);
    return {
      ...choice,
      action: this.actionFor(table, this.obviousStep() ?? choice.step) ?? listActions(view)[0],
    };
  }

  /** The network's estimate of the chance of winning, assuming the best plan is played. The stock must not be empty. */
  *estimate(planner = this.planner): Work<number> {
    planner.makePlans();
    yield NODES_PER_PLAN * planner.count;
    return chanceOfBestPlan(planner);
  }

  /** The network's estimate of the chance of winning if the player deals right now. */
  estimateDeal(): number {
    return sigmoid(this.network.evaluate(this.board));
  }

  /**
   * The estimated chance of winning after the next stock card is revealed, averaged over all the cards that it could
   * be. `turnUp` must reveal that card on the board, and is called once for each distinct card.
   */
  estimateAfter(turnUp: () => void): Work<number> {
    return meanOverCardAt(this.board, this.board.dealt, () => {
      turnUp();
      return this.estimate(this.narrowPlanner);
    });
  }

  /**
   * Runs the endgame search, with a budget of `nodes`.
   *
   * To evaluate an action that reveals a stock card, pass `turnUp`, a function that reveals that card on the board. The
   * search then runs once for each card that could be revealed, and returns the average chance.
   */
  solveEndgame(nodes: number, turnUp?: () => void): Work<Choice> {
    const { endgame } = this;
    return endgame.withBudget(nodes, turnUp ? endgame.chanceAfter(turnUp) : endgame.chance());
  }

  /** Finds the best plan and makes its plays, but not the deal that ends it. The caller must rewind the board. */
  playUntilDeal(): void {
    this.planner.makePlans();
    this.planner.playPops(this.planner.best);
  }

  /** Plays one rollout with the board's current stock order. The caller must rewind the board. */
  rollOut(horizon: Horizon): Sample {
    return rollOut(this.board, this.narrowPlanner, this.lastDig, horizon);
  }

  private actionFor(table: PackedTable, step: number): Action | null {
    if (step === ANY_STEP) return null;
    const mark = this.board.mark();
    const action = new ActionWriter(table, this.board).step(step);
    this.board.rewind(mark);
    return action;
  }

  /**
   * Returns a step that needs no search, because it is forced or cannot be a mistake. Returns `null` if there is none.
   */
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

  /**
   * Chooses `strongBot`'s step, which is usually the first step of the plan that the network rates highest. If two
   * plans are nearly tied, it looks one deal ahead. In the endgame it runs the endgame search, unless the network is
   * already sure of a win.
   */
  private quickStep(): number {
    const { board, planner } = this;
    if (board.stockSize() <= KNOWN_CARDS) return runWork(this.think(null)).step;
    planner.makePlans(SURE_ENOUGH);
    const isInDoubt = board.stockSize() <= ENDGAME_CARDS && planner.values[planner.best] < SURE_ENOUGH;
    if (isInDoubt) return runWork(this.think(null)).step;
    const isOpen = Math.abs(planner.values[planner.best]) <= OPEN_GAME;
    const [best = planner.best, next] = isOpen ? planner.closePlans(TIE_MARGIN) : [];
    const isNextBetter = next !== undefined && this.lookaheadChance(next) > this.lookaheadChance(best);
    return planner.firstStep(isNextBetter ? next : best);
  }

  /** The chance of winning with a plan, averaged over every card that its deal could reveal. */
  private lookaheadChance(plan: number): number {
    const { board } = this;
    const mark = board.mark();
    this.planner.playPops(plan);
    const chance = runWork(this.estimateAfter(() => board.deal()));
    board.rewind(mark);
    return chance;
  }

  /**
   * Chooses the next step, and estimates the chance of winning. There are three cases:
   *
   * - In the endgame, it runs the endgame search.
   * - Before the endgame, without `random`, it follows the plan that the network rates highest.
   * - Before the endgame, with `random`, it compares the few highest-rated plans with rollouts, and follows the winner.
   */
  private *think(random: Random | null): Work<Choice> {
    const { board, planner } = this;
    if (board.stockSize() > ENDGAME_CARDS) {
      const chance = yield* this.estimate();
      const plan = random
        ? lookAhead(board, planner, (horizon) => this.rollOut(horizon), random)
        : planner.best;
      return { step: planner.firstStep(plan), chance, isExact: false };
    }
    const worked = yield* this.solveEndgame(ENDGAME_BUDGET);
    if (worked.chance > FAINT_CHANCE) return worked;
    // The search found no winning plan, so fall back on the plan that the network likes best.
    if (board.stockSize() === 0) return { ...worked, step: ANY_STEP };
    planner.makePlans();
    return { ...worked, step: planner.firstStep(planner.best) };
  }
}
