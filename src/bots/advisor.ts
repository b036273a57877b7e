import type { Action } from '../game/actions.js';
import { legalActions } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import { Network, sigmoid } from '../network/network.js';
import { parseWeights } from '../network/weight-text.js';
import { WEIGHT_TEXT, WEIGHT_UNIT } from '../network/weights.js';
import type { Random } from '../random.js';
import { ActionWriter } from '../search/action-writer.js';
import { Board, DEAL, POP } from '../search/board.js';
import { Outcome } from '../search/outcome.js';
import { Planner } from '../search/planner.js';
import { Search } from '../search/search.js';
import { Lookahead } from './lookahead.js';

interface Advice {
  readonly action: Action;
  readonly winChance: number;
  /** Whether the waste's card can be of use only for what lies under it. */
  readonly topIsIdle?: boolean;
}

/** Picks the action for a view of a game that is not over. No answer depends on an earlier call. */
class Advisor {
  private readonly board = new Board();
  private readonly planner: Planner;
  private readonly lookahead: Lookahead;

  constructor() {
    const network = new Network(parseWeights(WEIGHT_UNIT, WEIGHT_TEXT));
    this.planner = new Planner(this.board, network, 32);
    this.lookahead = new Lookahead(this.board, network);
  }

  /** The action alone, which often needs no thought. With `random`, it is the expert's. */
  act(view: PlayerView, random?: Random): Action {
    const writer = new ActionWriter(view, this.board.load(view));
    return this.obvious(writer) ?? this.think(view, writer, random).action;
  }

  /** The expert's action with its chance of winning. */
  advise(view: PlayerView, random: Random): Advice {
    const board = this.board.load(view);
    const topIsIdle = board.wasteSize > 0 && board.topIsIdle();
    return { ...this.think(view, new ActionWriter(view, board), random), topIsIdle };
  }

  /** The action that every plan starts with, or a safe play when there is no stock to wait for. */
  private obvious(writer: ActionWriter): Action | null {
    const { board } = this;
    const hasStock = board.dealt < board.length;
    if (board.wasteSize === 0) return hasStock ? writer.step(DEAL) : writer.play();
    const free = board.pop();
    const [credit, slack] = [board.credit(), board.slack()];
    board.takeBack();
    if (credit >= 0 && (free || !hasStock)) return writer.step(POP);
    return slack < 0 && hasStock ? writer.step(DEAL) : null;
  }

  /** With `random`, close plans are compared over sampled stocks. With the stock out, the answer is exact. */
  private think(view: PlayerView, writer: ActionWriter, random?: Random): Advice {
    const { board, planner } = this;
    if (view.stockCount === 0) {
      const search = new Search(board);
      if (search.finish(Number.POSITIVE_INFINITY) === Outcome.Lost)
        return { action: this.obvious(writer) ?? legalActions(view)[0], winChance: 0 };
      return { action: this.obvious(writer) ?? writer.step(search.line()[0]), winChance: 1 };
    }
    planner.makePlans();
    const { plan, winChance } = random
      ? this.lookahead.choose(planner, random)
      : { plan: planner.best, winChance: sigmoid(planner.values[planner.best]) };
    return { action: writer.step(planner.firstStep(plan)), winChance };
  }
}

let shared: Advisor | undefined;

/** Scratch space for the bots, made on first use. No caller's code may run while it is in use. */
export function advisor(): Advisor {
  shared ??= new Advisor();
  return shared;
}
