import { isCount, refuseType } from '../base/input.js';
import type { RuleSet } from '../base/names.js';
import { isParsedSeed } from '../cards/seed.js';
import type { GameState } from '../game/state.js';
import { MAX_RESERVES, MAX_STOCK, MIN_RESERVES, SHUFFLED_COUNT } from '../rules/counts.js';
import { ruleSets } from '../rules/rules.js';
import type { Fault } from './results.js';

/** How one player did on one deal. */
export interface GameReport {
  /** The deal number. */
  readonly deal: string;
  /** A game is `undecided` if its bot threw or was late, or if the solver ran out of budget. */
  readonly outcome: 'won' | 'lost' | 'undecided';
  /** The game as a bot left it. A solver has none. */
  readonly state?: GameState;
  /** What went wrong, if the bot played illegally, threw or was late. */
  readonly fault?: Fault;
  /** The cards that a bot played, out of 92. */
  readonly cardsPlayed?: number;
  /** The run's label. */
  readonly label: string;
  /** The run's rule set. */
  readonly rules: RuleSet;
  /** How many reserves the game had. */
  readonly reserveCount: number;
  /** The run's deal before this one, if this game ended while an earlier one went on. It counts once that deal does. */
  readonly waitsFor?: string;
}

/** A report as a game gives it, before the run adds what all its games have in common. */
export type Ending = Omit<GameReport, 'label' | 'rules' | 'reserveCount'>;

const OUTCOMES = new Map<unknown, Ending['outcome']>([
  ['winnable', 'won'],
  ['unwinnable', 'lost'],
  ['unknown', 'undecided'],
]);

/** The outcome that a solver's result stands for. */
export function outcomeOf(result: unknown): Ending['outcome'] {
  const outcome = OUTCOMES.get((result as { verdict?: unknown } | null)?.verdict);
  return outcome ?? refuseType('solve', 'a result with a verdict from solve', result);
}

/** No game has more actions: a deal for each card of the stock, and a play for each card. */
const MAX_STEPS = MAX_STOCK + SHUFFLED_COUNT;

export function isFault(fault: Fault): boolean {
  return isCount(fault?.step, 0, MAX_STEPS) && typeof fault.message === 'string';
}

/** The first field of a stored report that is missing or wrong. The command checks the lines of a log with this too. */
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
