import type { Action } from '../game/actions.js';
import { legalActions } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import type { Random } from '../random.js';
import { Board, DEAL, POP } from '../search/board.js';
import { RealTable } from '../search/real-table.js';
import { Search } from '../search/search.js';
import { Lookahead } from './lookahead.js';
import { Network, sigmoid, WEIGHT_COUNT } from './network.js';
import { Planner } from './planner.js';
import { UNIT, WEIGHTS } from './weights.js';

export interface Advice {
  readonly action: Action;
  readonly winChance: number;
}

function unpackWeights(): Float64Array {
  const bytes = atob(WEIGHTS);
  return Float64Array.from({ length: WEIGHT_COUNT }, (_, index) => {
    const at = (index * 3) >> 1;
    const pair = (bytes.charCodeAt(at) << 8) | bytes.charCodeAt(at + 1);
    return ((index & 1 ? pair & 0xfff : pair >> 4) - 2048) * UNIT;
  });
}

/** Picks the action for a view of a game that is not over. No answer depends on an earlier call. */
export class Advisor {
  readonly board = new Board();
  private readonly planner: Planner;
  private readonly lookahead: Lookahead;

  constructor(weights: Float64Array = unpackWeights()) {
    const network = new Network(weights);
    this.planner = new Planner(this.board, network);
    this.lookahead = new Lookahead(this.board, network);
  }

  /** The action when it needs no thought: every plan starts with it, or it is a safe play with no stock to wait for. */
  obvious(view: PlayerView): Action | null {
    const board = this.board.load(view);
    const hasStock = view.stockCount > 0;
    let step = DEAL;
    if (board.wasteSize > 0) {
      const free = board.pop();
      const [credit, slack] = [board.credit(), board.slack()];
      board.takeBack();
      if (credit >= 0 && (free || !hasStock)) step = POP;
      else if (slack >= 0 || !hasStock) return null;
    } else if (!hasStock) {
      return new RealTable(view, board).play();
    }
    return new RealTable(view, board).step(step);
  }

  /** With `random`, close plans are compared over sampled stocks. With the stock out, the answer is exact. */
  advise(view: PlayerView, random?: Random): Advice {
    const { planner } = this;
    const board = this.board.load(view);
    const table = new RealTable(view, board);
    if (view.stockCount === 0) {
      const search = new Search(board);
      if (!search.isWon()) return { action: legalActions(view)[0], winChance: 0 };
      return {
        action: board.wasteSize > 0 ? table.step(search.line()[0]) : (table.play() as Action),
        winChance: 1,
      };
    }
    planner.makePlans();
    const { plan, winChance } = random
      ? this.lookahead.choose(planner, random)
      : { plan: planner.best, winChance: sigmoid(planner.values[planner.best]) };
    return { action: table.step(planner.firstStep(plan)), winChance };
  }
}

let shared: Advisor | undefined;

/** Scratch space for the bots, made on first use. No caller's code may run while it is in use. */
export function advisor(): Advisor {
  shared ??= new Advisor();
  return shared;
}
