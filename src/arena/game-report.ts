import { failType, isCount } from '../base/input.js';
import type { RuleSet } from '../base/names.js';
import { isParsedSeed } from '../cards/seed.js';
import type { GameState } from '../game/state.js';
import { MAX_RESERVES, MAX_STOCK, MIN_RESERVES, SHUFFLED_COUNT } from '../rules/counts.js';
import { ruleSets } from '../rules/rules.js';
import type { Fault } from './results.js';

/** The result of one player's game on one deal. */
export interface GameReport {
  /** The deal number. */
  readonly deal: string;
  /**
   * How the game ended. It is `undecided` if the bot threw or exceeded the time limit, or if the solver ran out of
   * budget.
   */
  readonly outcome: 'won' | 'lost' | 'undecided';
  /** The final state of a bot's game. A solver's report has no state. */
  readonly state?: GameState;
  /** What went wrong, if the bot played an illegal action, threw or exceeded the time limit. */
  readonly fault?: Fault;
  /** How many of the 92 shuffled cards the bot played to the foundations. */
  readonly cardsPlayed?: number;
  /** The run's label. */
  readonly label: string;
  /** The run's rule set. */
  readonly rules: RuleSet;
  /** How many reserves the game had. */
  readonly reserveCount: number;
  /**
   * The number of the deal that was started just before this one. It is set only if this game finished while an earlier
   * deal was still being played.
   *
   * {@link summarizeGames} counts this game only if it also counts the deal named here. Without that rule, a run that
   * was stopped early would count too many short games, which tend to be losses.
   */
  readonly waitsFor?: string;
}

/** How one game ended. It is a `GameReport` without the settings that are the same for the whole run. */
export type Ending = Omit<GameReport, 'label' | 'rules' | 'reserveCount'>;

const OUTCOMES = new Map<unknown, Ending['outcome']>([
  ['winnable', 'won'],
  ['unwinnable', 'lost'],
  ['unknown', 'undecided'],
]);

/** Converts a solver's result to a game's outcome. Throws if the result has no valid verdict. */
export function outcomeOf(result: unknown): Ending['outcome'] {
  const outcome = OUTCOMES.get((result as { verdict?: unknown } | null)?.verdict);
  return outcome ?? failType('solve', 'a result with a verdict from solve', result);
}

/**
 * An upper bound on the number of actions in a game. Each stock card is turned once, and each shuffled card is played
 * to a foundation once.
 */
const MAX_STEPS = MAX_STOCK + SHUFFLED_COUNT;

export function isFault(fault: Fault): boolean {
  return isCount(fault?.step, 0, MAX_STEPS) && typeof fault.message === 'string';
}

/** The name of the first field of a stored report that is missing or invalid, or `null` if the report is valid. */
export function damagedReportField(report: GameReport): string | null {
  const { deal, outcome, label, rules, reserveCount, cardsPlayed = 0, fault } = report;
  if (!isParsedSeed(deal)) return 'deal';
  if (!['won', 'lost', 'undecided'].includes(outcome)) return 'outcome';
  if (typeof label !== 'string') return 'label';
  if (!ruleSets.includes(rules)) return 'rules';
  if (!isCount(reserveCount, MIN_RESERVES, MAX_RESERVES)) return 'reserveCount';
  if (!isCount(cardsPlayed, 0, SHUFFLED_COUNT)) return 'cardsPlayed';
  return !fault || (isFault(fault) && fault.deal === deal && outcome !== 'won') ? null : 'fault';
}
