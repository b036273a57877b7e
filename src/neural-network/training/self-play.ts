// Generates training examples by letting the bot play games, with a network whose weights stay fixed. A sample of the
// positions is kept, mostly those with an uncertain result. Each gets a **target**: the chance of winning that the
// network should learn for it. The targets come from temporal-difference learning, TD(lambda).
//
// Before each deal, the bot chooses a **plan**: which cards to take off the waste first (see `search/planner.ts`).

import { pick, type Random } from '../../base/random.js';
import { createGame } from '../../game/create.js';
import { admit } from '../../game/validity/admission.js';
import { MAX_RESERVES, MIN_RESERVES } from '../../rules/counts.js';
import { FOUNDATIONS } from '../../rules/piles.js';
import { ruleSets } from '../../rules/rules.js';
import { Board } from '../../search/board.js';
import { KNOWN_CARDS, LastDig } from '../../search/last-dig.js';
import { Planner } from '../../search/planner.js';
import { type Network, sigmoid } from '../network.js';
import type { Examples } from './examples.js';

const PLANNER_WIDTH = 8;
/**
 * Training uses deal numbers from this value up to twice this value. The win rates and other measurements in the
 * documentation use different deals, so the network is not tested on its training games.
 */
const DEALS = 10 ** 15;

/**
 * This fraction of games starts with random moves, so that the network also learns the positions that weak players
 * reach.
 */
const CARELESS_SHARE = 0.4;
/**
 * A random opening is useful only if the game is still in doubt afterwards. So up to `CARELESS_TRIES` openings are
 * tried, until the estimated log odds of a win are within `CARELESS_LOG_ODDS` of zero.
 */
const CARELESS_TRIES = 6;
const CARELESS_LOG_ODDS = 3;
/**
 * The numbers of reserves to pick from, for a game that does not start with random moves. Repeated entries are picked
 * more often. They favour games with few reserves, which are hard, and the default of 16.
 */
const RESERVE_COUNTS = [8, 8, 9, 9, 10, 10, 10, 11, 11, 12, 12, 13, 14, 15, 16, 16, 16, 16];

/**
 * To save time, a game stops once the estimated log odds of a win are below `lost` or above `won`. The fraction
 * `playedOutShare` of games is always played to the end, so that wrong estimates get corrected.
 */
const SETTLED = { lost: -5.5, won: 8, playedOutShare: 0.1 };

/**
 * Settings for positions that are almost certainly won or lost.
 *
 * - `logOdds`: a position counts as one of these if its log odds of a win are at least this far from zero.
 * - `keptFactor`: multiplies `Sampling.keptShare`, so that fewer of these positions become examples.
 * - `lambda`: an upper limit on `Sampling.lambda`, so that the target relies less on the game's result. The unlikely
 *   result is so rare in these positions that real results say little about its chance.
 */
const NOT_IN_DOUBT = { logOdds: 4, keptFactor: 0.5, lambda: 0.85 };

// Exploration: the probabilities that the bot ignores its best plan, and instead plays a random plan or deals at once.
// The network must learn the resulting positions too, because the coach uses it to rate people's mistakes.
const RANDOM_PLAN_SHARE = 0.01;
const HASTY_DEAL_SHARE = 0.005;

/**
 * Settings for turning positions into training examples. For positions that are almost certainly won or lost,
 * `NOT_IN_DOUBT` lowers these values.
 */
export interface Sampling {
  /** The fraction of positions that is kept as examples. A position after an exploratory move is always kept. */
  readonly keptShare: number;
  /**
   * The lambda of TD(lambda), which sets how far ahead a position's training target looks. At 0, the target is the
   * network's estimate after the next deal. At 1, it is the game's result.
   */
  readonly lambda: number;
}

/** The record of one decision in a self-play game: the choice of a plan, which is the moves before the next deal. */
interface Decision {
  /** The estimated chances of winning with the best plan, and with the plan that was played. */
  readonly best: number;
  readonly played: number;
  readonly lambda: number;
  /** The index of this position's training example, if the position was kept. */
  readonly example: number | undefined;
}

export class SelfPlay {
  private readonly board = new Board();
  private readonly lastDig = new LastDig(this.board);
  private readonly planner: Planner;

  constructor(
    private readonly network: Network,
    private readonly random: Random,
    private readonly examples: Examples,
    private readonly sampling: Sampling,
  ) {
    this.planner = new Planner(this.board, network, PLANNER_WIDTH);
  }

  /** Plays one game and adds its examples. */
  play(): void {
    const { board, planner, random } = this;
    this.open();
    const mayStop = random() >= SETTLED.playedOutShare;
    const decisions: Decision[] = [];
    let result: number | undefined;
    while (result === undefined && board.stockSize() > KNOWN_CARDS) {
      planner.makePlans();
      const logOdds = planner.values[planner.best];
      if (mayStop && (logOdds < SETTLED.lost || logOdds > SETTLED.won)) result = sigmoid(logOdds);
      else decisions.push(this.decide(logOdds));
    }
    result ??= Number(this.lastDig.canWin());

    // Compute the TD(lambda) targets, from the end of the game backwards. `target - played` is how much better the
    // played plan turned out than the network expected. The previous position's target is the best plan's estimate,
    // plus `lambda` times that difference. Starting from `best`, not `played`, keeps a bad exploratory move from
    // lowering the targets of earlier positions.
    let target = result;
    for (const { best, played, lambda, example } of decisions.reverse()) {
      if (example !== undefined) this.examples.targets[example] = target;
      target = best + lambda * (target - played);
    }
  }

  /** Loads a new game into the board. */
  private open(): void {
    const { board, planner, random } = this;
    const isCareless = random() < CARELESS_SHARE;
    for (let tries = 0; tries < CARELESS_TRIES; tries++) {
      const reserveCount = isCareless
        ? MIN_RESERVES + pick(random, MAX_RESERVES - MIN_RESERVES + 1)
        : RESERVE_COUNTS[pick(random, RESERVE_COUNTS.length)];
      const rules = ruleSets[pick(random, ruleSets.length)];
      board.load(admit(createGame({ seed: DEALS + pick(random, DEALS), rules, reserveCount })));
      if (!isCareless) return;
      this.openCarelessly();
      planner.makePlans();
      if (Math.abs(planner.values[planner.best]) < CARELESS_LOG_ODDS) return;
    }
  }

  /** Plays random moves until a random number of stock cards has been dealt. */
  private openCarelessly(): void {
    const { board, random } = this;
    const keenness = Math.sqrt(random());
    // The probability of playing a card to a foundation when no reserve needs to be freed yet, as people often do.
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

  /**
   * Plays up to and including the next deal. It usually follows the planner's best plan, but sometimes explores. It may
   * store the position just before the deal as an example. `logOdds` is the log odds of a win with the best plan.
   */
  private decide(logOdds: number): Decision {
    const { board, planner, random } = this;
    const roll = random();
    const isBest = roll >= HASTY_DEAL_SHARE + RANDOM_PLAN_SHARE;
    if (roll >= HASTY_DEAL_SHARE) planner.playPops(isBest ? planner.best : pick(random, planner.count));
    const played = sigmoid(isBest ? logOdds : this.network.evaluate(board));
    let { keptShare, lambda } = this.sampling;
    if (Math.abs(logOdds) >= NOT_IN_DOUBT.logOdds) {
      keptShare *= NOT_IN_DOUBT.keptFactor;
      lambda = Math.min(lambda, NOT_IN_DOUBT.lambda);
    }
    const example = !isBest || random() < keptShare ? this.examples.add(board) : undefined;
    board.deal();
    return { best: sigmoid(logOdds), played, lambda, example };
  }
}
