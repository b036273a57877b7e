import type { Work } from '../base/work.js';
import { type Advisor, ENDGAME_BUDGET } from '../bots/advisor.js';
import { type Choice, ENDGAME_CARDS } from '../bots/endgame.js';
import { NODES_PER_PLAN } from '../bots/playout.js';
import { eachCardAt } from '../bots/unseen.js';
import type { Action } from '../game/actions.js';
import type { Admitted } from '../game/gate.js';
import type { PlayerView } from '../game/state.js';
import { sigmoid } from '../network/network.js';
import { foundationKind, foundationSuit } from '../rules/pile-numbers.js';
import { FOUNDATIONS } from '../rules/piles.js';
import { KNOWN_CARDS } from '../search/last-dig.js';
import { unproven } from './chance.js';

/** What an action leads to. Many plays lead to the same, and share one of these. */
export interface Prospect {
  /** One of the actions that lead here. */
  readonly action: Action;
  /** The chance at a glance: the network's, or in an endgame, the one that was worked out. */
  readonly chance: number;
  /** Whether it was worked out over every plan and every order of the stock. */
  readonly isExact: boolean;
}

/** The other actions of an endgame each get this share of the budget that finds the best. */
const RIVAL_SHARE = 1 / 2;
/** A deal that seems to cost less than this is not worth a closer look. */
const SLIGHT_GAP = 0.01;

/** Judges the actions of one view cheaply. It has the advisor's board to itself for as long as it is used. */
export class Judge {
  readonly advisor: Advisor;
  /** With so few cards unseen, every order of them is worked through, and none need be sampled. */
  readonly isEndgame: boolean;
  private readonly view: Admitted<PlayerView>;
  /** A play on an empty waste is **blind**: an unseen card fills its reserve. */
  private readonly playsAreBlind: boolean;
  private bestChance = 0;
  private readonly prospects = new Map<string, Prospect>();

  /** The view must have been checked, and its game must not be over. */
  constructor(advisor: Advisor, view: Admitted<PlayerView>) {
    this.advisor = advisor;
    this.view = view;
    advisor.board.load(view);
    this.isEndgame = view.stockCount <= ENDGAME_CARDS;
    this.playsAreBlind = view.waste.length === 0 && view.stockCount > 0;
  }

  /** The action to advise. Call it first. */
  *best(): Work<Prospect> {
    const { action, chance, isExact } = yield* this.advisor.advise(this.view);
    const best = this.isEndgame ? { action, chance, isExact } : yield* this.prospectOf(action);
    this.prospects.set(this.keyOf(action), best);
    this.bestChance = best.chance;
    return best;
  }

  *prospectOf(action: Action): Work<Prospect> {
    const key = this.keyOf(action);
    const known = this.prospects.get(key);
    if (known) return known;
    const worked = this.isEndgame ? yield* this.workOut(action) : null;
    const prospect = {
      action,
      chance: worked?.chance ?? (yield* this.glance(action)),
      isExact: worked?.isExact ?? false,
    };
    this.prospects.set(key, prospect);
    yield NODES_PER_PLAN * this.advisor.planner.count;
    return prospect;
  }

  /** Makes an action on the board, and then the best plan, up to where the next card is turned up. */
  approach(action: Action): void {
    const { planner } = this.advisor;
    this.play(action);
    if (this.turnsUpCard(action)) return;
    planner.makePlans();
    planner.approach(planner.best);
  }

  /** Turns up that card. */
  turnUp(action: Action): void {
    const { board } = this.advisor;
    board.deal();
    if (action.type !== 'deal' && this.playsAreBlind) board.pop();
  }

  private turnsUpCard(action: Action): boolean {
    return action.type === 'deal' || this.playsAreBlind;
  }

  /** Makes a play on the board, all but a refill from the stock. */
  private play(action: Action): void {
    if (action.type === 'deal') return;
    const { board } = this.advisor;
    const foundation = FOUNDATIONS.indexOf(action.to);
    const slot = board.rules.nextSlot(
      board.firstFilled[foundationSuit(foundation)],
      foundationKind(foundation),
    );
    if (board.wasteSize > 0) board.pop();
    // A safe play is one that the board has made already.
    if (board.nextSlot(foundation) === slot && board.canCommit(foundation)) board.commit(foundation);
  }

  private keyOf(action: Action): string {
    const { board } = this.advisor;
    const mark = board.mark();
    this.play(action);
    const key = `${action.type} ${board.filled.join()}`;
    board.rewind(mark);
    return key;
  }

  private *glance(action: Action): Work<number> {
    const { advisor } = this;
    const { board, network } = advisor;
    const mark = board.mark();
    this.play(action);
    let chance: number;
    if (action.type === 'deal') {
      chance = sigmoid(network.evaluate(board));
      // The network has seen few careless deals, and overlooks that the plays passed up can still be made after them.
      if (this.bestChance - chance > SLIGHT_GAP) chance = yield* this.meanAfterTurningUp(action);
    } else {
      chance = this.playsAreBlind ? yield* this.meanAfterTurningUp(action) : advisor.estimate();
    }
    board.rewind(mark);
    return unproven(chance);
  }

  private *meanAfterTurningUp(action: Action): Work<number> {
    const { board, narrowPlanner } = this.advisor;
    let total = 0;
    for (const copies of eachCardAt(board, board.dealt)) {
      this.turnUp(action);
      total += copies * this.advisor.estimate(narrowPlanner);
      yield NODES_PER_PLAN * narrowPlanner.count;
    }
    return total / board.stockSize();
  }

  /** It gives `null` if the budget runs out before anything is known. */
  private *workOut(action: Action): Work<Choice | null> {
    const { board, endgame } = this.advisor;
    const mark = board.mark();
    const budget = ENDGAME_BUDGET * (board.stockSize() <= KNOWN_CARDS ? 1 : RIVAL_SHARE);
    this.play(action);
    const value = this.turnsUpCard(action)
      ? endgame.chanceAfter(() => this.turnUp(action))
      : endgame.chance();
    const exact = yield* endgame.within(budget, value);
    board.rewind(mark);
    return exact;
  }
}
