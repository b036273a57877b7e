import { checkSignal, type Signal } from '../base/host.js';
import { refuseType } from '../base/input.js';
import { checkOptions } from '../base/options.js';
import { pick, type Random, seededRandom } from '../base/random.js';
import { finish, finishAsync, type Work } from '../base/work.js';
import { KING } from '../cards/card.js';
import { DEAL_SEARCH_OPTIONS, type DealSearchOptions, findDeal } from '../game/deal-search.js';
import type { GameState } from '../game/state.js';
import { admitState } from '../game/validity/admission.js';
import { LOW_RANK } from '../rules/counts.js';
import { WASTE_SOURCE } from '../rules/pile-numbers.js';
import { Simulator } from '../simulator/simulator.js';

/** How hard a deal is for people. */
export type Difficulty = 'easy' | 'medium' | 'hard';

/** The answer of {@link rateDeal}. */
export interface DealRating {
  /** `easy` from a win rate of 80% up, and `hard` below 40%. */
  readonly difficulty: Difficulty;
  /** The share of games that the imperfect players won. Above 0, it proves the deal winnable. */
  readonly winRate: number;
}

/** What {@link nextRatedDeal} looks for. */
export interface RatedDealOptions extends DealSearchOptions {
  /** The difficulty wanted. */
  readonly difficulty: Difficulty;
}

const GAMES = 200;
/** Those games take about as long as this many nodes. */
const NODES_PER_RATING = 4000;
const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard'];

/** Follows the traditional tip with a share `care` of its moves, and takes any play with the rest. */
function casualWin(simulator: Simulator, care: number, random: Random): boolean {
  const legal = new Int32Array(Simulator.actionCount);

  for (let count = simulator.listActions(legal); count > 0; count = simulator.listActions(legal)) {
    const firstPlay = legal[0] === 0 ? 1 : 0;
    const isHigh = simulator.wasteSize() === 0 || (simulator.cardAt(WASTE_SOURCE) - 1) % KING >= LOW_RANK;
    const deals = count === firstPlay || (firstPlay === 1 && isHigh && random() < care);
    simulator.play(deals ? 0 : legal[firstPlay + pick(random, count - firstPlay)]);
  }
  return simulator.status() === 'won';
}

/**
 * Rates a position by how often 200 imperfect players win it, from ones who play whatever they can to ones
 * who follow the traditional tip. It sees the stock, and gives the same answer every time.
 */
export function rateDeal(state: GameState): DealRating {
  const simulator = new Simulator(admitState(state));
  const random = seededRandom(0);
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    if (casualWin(simulator, game / (GAMES - 1), random)) wins++;
    while (simulator.takeBack());
  }
  const winRate = wins / GAMES;
  return { difficulty: winRate >= 0.8 ? 'easy' : winRate >= 0.4 ? 'medium' : 'hard', winRate };
}

function ratedDeal(options: RatedDealOptions): Work<string> {
  const { difficulty } = options;
  if (!DIFFICULTIES.includes(difficulty)) {
    refuseType('difficulty', `a difficulty of ${DIFFICULTIES.join(', ')}`, difficulty);
  }
  return findDeal(options, NODES_PER_RATING, (game) => {
    const rating = rateDeal(game);
    return rating.difficulty === difficulty && rating.winRate > 0;
  });
}

/**
 * The first deal number, from `from` on, that has this difficulty and that one of the raters won.
 *
 * @throws `invalid-argument` if 1,000 deals in a row do not, as happens for easy deals with few reserves.
 */
export function nextRatedDeal(options: RatedDealOptions): string {
  checkOptions(options, { difficulty: true, ...DEAL_SEARCH_OPTIONS });
  return finish(ratedDeal(options));
}

/**
 * Like {@link nextRatedDeal}, with the same answer, but it pauses about every 10 ms. Aborting the `signal` rejects the
 * promise with its reason.
 */
export async function nextRatedDealAsync(
  options: RatedDealOptions & { readonly signal?: Signal | undefined },
): Promise<string> {
  checkOptions(options, { difficulty: true, ...DEAL_SEARCH_OPTIONS, signal: checkSignal });
  return finishAsync(ratedDeal(options), options.signal);
}
