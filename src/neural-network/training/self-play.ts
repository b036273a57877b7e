import { pick, type Random } from '../../base/random.js';
import { SUIT_COUNT, SUITS } from '../../cards/card.js';
import { createGame } from '../../game/create.js';
import { admit } from '../../game/validity/admission.js';
import { MAX_RESERVES, MAX_STOCK, MIN_RESERVES } from '../../rules/counts.js';
import { FOUNDATIONS } from '../../rules/piles.js';
import { ruleSets } from '../../rules/rules.js';
import { Board } from '../../search/board.js';
import { LastDig } from '../../search/last-dig.js';
import { Planner } from '../../search/planner.js';
import { BoardFeatures, suitFeatures } from '../features.js';
import { BOARD_FEATURES, SUIT_FEATURES } from '../layer-sizes.js';
import { Network, sigmoid } from '../network.js';
import type { Learner, Picks } from './learner.js';

/** How much of a later surprise is passed on to the position before it. */
const LAMBDA = 0.6;
/** How often a random plan is played in place of the best. */
const EXPLORATION = 0.02;
/** How often the player deals at once, as no plan might. The coach has to rate such deals too. */
const HASTE = 0.01;

const PLANNER_WIDTH = 8;
/** Keeps a share that rounds up to 1 within what `pick` takes. */
const JUST_UNDER_ONE = 1 - Number.EPSILON;
/** A smaller error is not worth the time that learning from it takes. */
const LEAST_ERROR = 1e-4;
// A game is as good as settled outside these chances. Rare losses are what an ordinary game has to teach.
const AS_GOOD_AS_LOST = 0.005;
const AS_GOOD_AS_WON = 0.9995;

/** Which games are played. */
export interface Mix {
  /** At 1, every number of reserves is as likely. Higher values lean towards many: at 3, half the games have 16. */
  readonly lean: number;
  /** How many games open carelessly, so that the network meets the positions in which people ask for a hint. */
  readonly carelessShare: number;
  /** How many games stop once they are as good as settled, and have little more to teach. */
  readonly cutShare: number;
}

interface Decision extends Picks {
  /** The chances of the best plan, and of the one that was played. */
  best: number;
  chosen: number;
}

/** Plays games with the learner's weights, and has it learn from each by TD(lambda). */
export class SelfPlay {
  readonly network: Network;
  private readonly board = new Board();
  private readonly lastDig = new LastDig(this.board);
  private readonly boardFeatures = new BoardFeatures();
  private readonly planner: Planner;
  private readonly decisions: Decision[] = Array.from({ length: MAX_STOCK }, () => ({
    suits: SUITS.map(() => new Int32Array(SUIT_FEATURES)),
    board: new Int32Array(BOARD_FEATURES),
    best: 0,
    chosen: 0,
  }));

  constructor(
    private readonly learner: Learner,
    private readonly random: Random,
    private readonly mix: Mix,
  ) {
    this.network = new Network(learner.weights);
    this.planner = new Planner(this.board, this.network, PLANNER_WIDTH);
  }

  /** Returns 1 for a win and 0 for a loss, or the last chance of a game that was cut short. */
  play(seed: number): number {
    const { board, random } = this;
    const rules = ruleSets[pick(random, ruleSets.length)];
    const leaning = (): number => (1 - (1 - random()) ** this.mix.lean) * JUST_UNDER_ONE;
    const reserveCount = MIN_RESERVES + pick(leaning, MAX_RESERVES - MIN_RESERVES + 1);
    board.load(admit(createGame({ seed, rules, reserveCount })));
    if (random() < this.mix.carelessShare) this.openCarelessly();

    const decisions: Decision[] = [];
    const result = this.playOut(decisions, random() < this.mix.cutShare);

    // Each target follows the best plan, whichever was played.
    let target = result;
    for (const decision of decisions.reverse()) {
      if (Math.abs(target - decision.chosen) > LEAST_ERROR) this.learner.learn(decision, target);
      target = Math.min(1, Math.max(0, decision.best + LAMBDA * (target - decision.chosen)));
    }
    return result;
  }

  /** Plays to a result, and adds each decision on the way to `decisions`. */
  private playOut(decisions: Decision[], mayCut: boolean): number {
    while (this.board.stockSize() > 0) {
      const decision = this.decisions[decisions.length];
      this.decide(decision);
      if (mayCut && (decision.best < AS_GOOD_AS_LOST || decision.best > AS_GOOD_AS_WON)) return decision.best;
      decisions.push(decision);
    }
    return Number(this.lastDig.canWin());
  }

  /** Pops and commits at random, until a random part of the stock is gone. */
  private openCarelessly(): void {
    const { board, random } = this;
    const keenness = Math.sqrt(random());
    // People also commit cards when no pop needs the room.
    const rashness = random() ** 2;
    for (let deals = pick(random, board.stockSize()); deals > 0; deals--) {
      board.deal();
      while (board.wasteSize > 0 && random() < keenness) {
        board.pop();
        if (board.credit() >= 0 && random() >= rashness) continue;
        const commits = [...FOUNDATIONS.keys()].filter((foundation) => board.canCommit(foundation));
        if (commits.length > 0) board.commit(commits[pick(random, commits.length)]);
        if (board.credit() >= 0) continue;
        board.takeBack();
        break;
      }
    }
  }

  private decide(decision: Decision): void {
    const { board, planner, random } = this;
    planner.makePlans();
    decision.best = sigmoid(planner.values[planner.best]);
    if (random() < HASTE) {
      decision.chosen = sigmoid(this.network.evaluate(board));
    } else {
      const plan = random() < EXPLORATION ? pick(random, planner.count) : planner.best;
      decision.chosen = sigmoid(planner.values[plan]);
      planner.playPops(plan);
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) suitFeatures(board, suit, decision.suits[suit]);
    this.boardFeatures.write(board, decision.board);
    board.deal();
  }
}
