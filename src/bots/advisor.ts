import type { Random } from '../base/random.js';
import { finish, type Work } from '../base/work.js';
import type { Action } from '../game/actions.js';
import { listActions } from '../game/legality.js';
import { type PackedTable, packTable } from '../game/packed-table.js';
import type { PlayerView } from '../game/state.js';
import type { Admitted } from '../game/validity/admission.js';
import { Network, sigmoid } from '../network/network.js';
import { parseWeights } from '../network/weight-text.js';
import { WEIGHT_TEXT, WEIGHT_UNIT } from '../network/weights.js';
import { ActionWriter } from '../search/action-writer.js';
import { Board, DEAL, POP } from '../search/board.js';
import { KNOWN_CARDS, LastDig } from '../search/last-dig.js';
import { Planner } from '../search/planner.js';
import { type Choice, ENDGAME_CARDS, Endgame, FAINT_CHANCE } from './endgame.js';
import { lookAhead } from './lookahead.js';
import { type Horizon, NODES_PER_PLAN, playOn, type Sample } from './playout.js';
import { meanOverCardAt } from './unseen.js';

const PLANNER_WIDTH = 64;
/** Any narrower, and a playout would miss the long digs that a deep waste calls for. */
const NARROW_WIDTH = 16;
/** At these log odds, one game in 8,000 is lost, and the quick bot looks no further. */
const SURE_ENOUGH = 9;
/** Past these log odds, either way, the game is 95% settled, and a small slip costs too little to be worth the time. */
const OPEN_GAME = 3;
/** The network cannot tell plans apart when their log odds are this close. */
const TIE_MARGIN = 0.15;
/** Past these log odds, a chance would be rounded to certainty. */
const MAX_LOG_ODDS = 30;
/** The most nodes that one position of an endgame gets. */
export const ENDGAME_BUDGET = 60_000;
/** Stands for a step when no stock or waste is left, or nothing wins. Any legal action will do then. */
const ANY_STEP = -3;

let weights: Float64Array | undefined;

export function readWeights(): Float64Array {
  weights ??= parseWeights(WEIGHT_UNIT, WEIGHT_TEXT);
  return weights;
}

/** It is never 0 or 1, which only a proof gives. */
export function chanceOfBestPlan(planner: Planner): number {
  return sigmoid(Math.max(-MAX_LOG_ODDS, Math.min(MAX_LOG_ODDS, planner.values[planner.best])));
}

/**
 * Chooses and values moves on its board, for one owner, as the learned bots play. It leaves the board as it found
 * it, unless a method says otherwise. No answer depends on an earlier call.
 */
export class Advisor {
  readonly board = new Board();
  private readonly network = new Network(readWeights());
  private readonly planner = new Planner(this.board, this.network, PLANNER_WIDTH);
  /** For the many positions of a look ahead. */
  private readonly narrowPlanner = new Planner(this.board, this.network, NARROW_WIDTH);
  private readonly endgame = new Endgame(this.board, this.network);
  private readonly lastDig = new LastDig(this.board);

  /**
   * Loads a game that is not over, and picks its action as `strongBot` does, or as `expertBot` does if `random` is given.
   * It returns `null` if the choice cannot matter any more.
   */
  act(table: PackedTable, random?: Random): Action | null {
    this.board.loadTable(table);
    return this.actionFor(
      table,
      this.obviousStep() ?? (random ? finish(this.think(random)).step : this.quickStep()),
    );
  }

  /** Loads a game that is not over, and returns the action of its best plan, with that plan's chance. */
  *advise(view: Admitted<PlayerView>): Work<Choice & { readonly action: Action }> {
    const table = packTable(view);
    this.board.loadTable(table);
    const choice = yield* this.think(null);
    return {
      ...choice,
      action: this.actionFor(table, this.obviousStep() ?? choice.step) ?? listActions(view)[0],
    };
  }

  /** The network's chance for the board, by the best of its plans. The stock must not be out. */
  *estimate(planner = this.planner): Work<number> {
    planner.makePlans();
    yield NODES_PER_PLAN * planner.count;
    return chanceOfBestPlan(planner);
  }

  /** The network's chance for a player who deals at once. */
  estimateDeal(): number {
    return sigmoid(this.network.evaluate(this.board));
  }

  /** The mean estimate over the cards that `turnUp` could turn up. */
  estimateAfter(turnUp: () => void): Work<number> {
    return meanOverCardAt(this.board, this.board.dealt, () => {
      turnUp();
      return this.estimate(this.narrowPlanner);
    });
  }

  /** Works an endgame through, after `turnUp` if that is given. */
  workOut(nodes: number, turnUp?: () => void): Work<Choice> {
    const { endgame } = this;
    return endgame.within(nodes, turnUp ? endgame.chanceAfter(turnUp) : endgame.chance());
  }

  /** Plays the best plan up to its deal. The caller takes the moves back. */
  approachDeal(): void {
    this.planner.makePlans();
    this.planner.approach(this.planner.best);
  }

  /** Plays on through the stock as it lies, and gives the result and the work. The caller takes the moves back. */
  playOn(horizon: Horizon): Sample {
    return playOn(this.board, this.narrowPlanner, this.lastDig, horizon);
  }

  private actionFor(table: PackedTable, step: number): Action | null {
    if (step === ANY_STEP) return null;
    const mark = this.board.mark();
    const action = new ActionWriter(table, this.board).step(step);
    this.board.rewind(mark);
    return action;
  }

  /** The step that every plan starts with, or a pop that needs no commit when there is no stock to wait for. */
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
    const isOpen = Math.abs(planner.values[planner.best]) <= OPEN_GAME;
    const [best = planner.best, next] = isOpen ? planner.closePlans(TIE_MARGIN) : [];
    return planner.firstStep(next !== undefined && this.outlook(next) > this.outlook(best) ? next : best);
  }

  /** The chance of a plan, by looking one deal ahead over every card that could come. */
  private outlook(plan: number): number {
    const { board } = this;
    const mark = board.mark();
    this.planner.approach(plan);
    const chance = finish(this.estimateAfter(() => board.deal()));
    board.rewind(mark);
    return chance;
  }

  /** The last few cards are worked through. Before that, with `random`, close plans are tried on sampled stocks. */
  private *think(random: Random | null): Work<Choice> {
    const { board, planner } = this;
    if (board.stockSize() > ENDGAME_CARDS) {
      const chance = yield* this.estimate();
      const plan = random
        ? lookAhead(board, planner, (horizon) => this.playOn(horizon), random)
        : planner.best;
      return { step: planner.firstStep(plan), chance, isExact: false };
    }
    const worked = yield* this.workOut(ENDGAME_BUDGET);
    if (worked.chance > FAINT_CHANCE) return worked;
    // No plan was found to win, so the one that looks best will do.
    if (board.stockSize() === 0) return { ...worked, step: ANY_STEP };
    planner.makePlans();
    return { ...worked, step: planner.firstStep(planner.best) };
  }
}
