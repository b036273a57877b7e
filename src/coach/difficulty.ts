import { checkSignal, type Signal } from '../base/host.js';
import { failType } from '../base/input.js';
import { checkOptions } from '../base/options.js';
import { pick, type Random, seededRandom } from '../base/random.js';
import { runWork, runWorkAsync, type Work } from '../base/work.js';
import { KING } from '../cards/card.js';
import { DEAL_SEARCH_OPTIONS, type DealSearchOptions, findDeal } from '../game/deal-search.js';
import type { GameState } from '../game/state.js';
import { admitState } from '../game/validity/admission.js';
import { LOW_RANK } from '../rules/counts.js';
import { WASTE_SOURCE } from '../rules/pile-numbers.js';
import { Simulator } from '../simulator/simulator.js';

/** How hard a deal is for a human player. */
export type Difficulty = 'easy' | 'medium' | 'hard';

/** The result of {@link rateDeal}. */
export interface DealRating {
  /** `easy` if `winRate` is 0.8 or more, `hard` if it is below 0.4, and otherwise `medium`. */
  readonly difficulty: Difficulty;
  /** The fraction of 200 simulated casual players who won. If it is above 0, the deal is certainly winnable. */
  readonly winRate: number;
}

/** The options of {@link nextRatedDeal}. */
export interface RatedDealOptions extends DealSearchOptions {
  /** The difficulty to look for. */
  readonly difficulty: Difficulty;
}

const GAMES = 200;
/** The approximate cost of one call of `rateDeal`, in nodes (about a microsecond each). */
const NODES_PER_RATING = 4000;
const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard'];

/**
 * Plays one game as a casual player, and returns whether it was won. The player normally makes a random legal play, and
 * deals only if there is none.
 *
 * `care` is the probability of dealing instead when the waste is empty or its top card is above a 7. This is good
 * strategy: each play takes the top card off the waste, so plays are best saved until that card is a low one.
 */
function playCasually(simulator: Simulator, care: number, random: Random): boolean {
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
 * Rates a position's difficulty by letting 200 simulated players try it. They range from careless to careful. It uses
 * the real order of the stock, and always gives the same answer for the same state.
 */
export function rateDeal(state: GameState): DealRating {
  const simulator = new Simulator(admitState(state));
  const random = seededRandom(0);
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    if (playCasually(simulator, game / (GAMES - 1), random)) wins++;
    while (simulator.takeBack());
  }
  const winRate = wins / GAMES;
  return { difficulty: winRate >= 0.8 ? 'easy' : winRate >= 0.4 ? 'medium' : 'hard', winRate };
}

function ratedDeal(options: RatedDealOptions): Work<string> {
  const { difficulty } = options;
  if (!DIFFICULTIES.includes(difficulty)) {
    failType('difficulty', `a difficulty of ${DIFFICULTIES.join(', ')}`, difficulty);
  }
  return findDeal(options, NODES_PER_RATING, (game) => {
    const rating = rateDeal(game);
    return rating.difficulty === difficulty && rating.winRate > 0;
  });
}

/**
 * Returns the first deal number, counting up from `from`, that has this difficulty and is known to be winnable.
 *
 * @throws `invalid-argument` if none of 1,000 deals qualifies, which can happen for easy deals with few reserves.
 */
export function nextRatedDeal(options: RatedDealOptions): string {
  checkOptions(options, { difficulty: true, ...DEAL_SEARCH_OPTIONS });
  return runWork(ratedDeal(options));
}

/**
 * An asynchronous {@link nextRatedDeal} that yields to the event loop about every 10 ms, and gives the same answer. If
 * `signal` aborts, the promise rejects with the signal's reason.
 */
export async function nextRatedDealAsync(
  options: RatedDealOptions & { readonly signal?: Signal | undefined },
): Promise<string> {
  checkOptions(options, { difficulty: true, ...DEAL_SEARCH_OPTIONS, signal: checkSignal });
  return runWorkAsync(ratedDeal(options), options.signal);
}
