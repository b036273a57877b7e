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

interface Advice {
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
class Advisor {
  readonly board = new Board();
  private readonly planner: Planner;
  private readonly lookahead: Lookahead;

  constructor() {
    const network = new Network(unpackWeights());
    this.planner = new Planner(this.board, network);
    this.lookahead = new Lookahead(this.board, network);
  }

  /** The action alone, which often needs no thought. With `random`, it is the expert's. */
  act(view: PlayerView, random?: Random): Action {
    const table = new RealTable(view, this.board.load(view));
    return this.obvious(table) ?? this.think(view, table, random).action;
  }

  /** The expert's action with its chance of winning. */
  advise(view: PlayerView, random: Random): Advice {
    return this.think(view, new RealTable(view, this.board.load(view)), random);
  }

  /** The action that every plan starts with, or a safe play when there is no stock to wait for. */
  private obvious(table: RealTable): Action | null {
    const { board } = this;
    const hasStock = board.dealt < board.length;
    if (board.wasteSize === 0) return hasStock ? table.step(DEAL) : table.play();
    const free = board.pop();
    const [credit, slack] = [board.credit(), board.slack()];
    board.takeBack();
    if (credit >= 0 && (free || !hasStock)) return table.step(POP);
    return slack < 0 && hasStock ? table.step(DEAL) : null;
  }

  /** With `random`, close plans are compared over sampled stocks. With the stock out, the answer is exact. */
  private think(view: PlayerView, table: RealTable, random?: Random): Advice {
    const { board, planner } = this;
    if (view.stockCount === 0) {
      const search = new Search(board);
      if (!search.isWon()) return { action: this.obvious(table) ?? legalActions(view)[0], winChance: 0 };
      return { action: this.obvious(table) ?? table.step(search.line()[0]), winChance: 1 };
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
