import { quote, refuseType } from '../base/input.js';
import type { RuleSet } from '../base/names.js';
import { admit } from '../game/gate.js';
import { gameStatus } from '../game/legality.js';
import { stepCount } from '../game/log.js';
import { cardsPlayed, type GameState } from '../game/state.js';
import { formatShareCode } from '../saves/share.js';
import { type ArenaResult, type Fault, MAX_LISTED, summarize, type Tally, trimLists } from './results.js';
import type { Schedule } from './schedule.js';

/** How a game ended. */
export interface Ending {
  /** The deal number. */
  readonly deal: string;
  /** Only a solver leaves a game `undecided`. */
  readonly outcome: 'won' | 'lost' | 'undecided';
  /** The game as a bot left it. A solver has none. */
  readonly state?: GameState;
  /** What went wrong, if the bot lost by a fault. */
  readonly fault?: Fault;
  /** The cards that a bot played, out of 92. */
  readonly cardsPlayed?: number;
}

/** How one player did on one deal. */
export interface GameReport extends Ending {
  /** The run's label. */
  readonly label: string;
  /** The run's rule set. */
  readonly rules: RuleSet;
  /** How many reserves the game had. */
  readonly reserveCount: number;
}

const MAX_MESSAGE_LENGTH = 200;
const OUTCOMES = new Map<unknown, GameReport['outcome']>([
  ['winnable', 'won'],
  ['unwinnable', 'lost'],
  ['unknown', 'undecided'],
]);

export function reportEnd(state: GameState): Ending {
  return {
    deal: state.seed as string,
    outcome: gameStatus(state) === 'won' ? 'won' : 'lost',
    state,
    cardsPlayed: cardsPlayed(state),
  };
}

export function reportFault(state: GameState, error: unknown): Ending {
  const text = (error as Error | null)?.message ?? error;
  const message = typeof text === 'string' ? text.slice(0, MAX_MESSAGE_LENGTH) : quote(text);
  const report = reportEnd(state);
  return {
    ...report,
    fault: {
      deal: report.deal,
      step: stepCount(admit(state)) + 1,
      message,
      shareCode: formatShareCode(state),
    },
  };
}

export function reportVerdict(start: GameState, result: { readonly verdict: string }): Ending {
  const outcome =
    OUTCOMES.get(result?.verdict) ?? refuseType('solve', 'a result with a verdict from solve', result);
  return { deal: start.seed as string, outcome };
}

/** Counts the games of a run, in whatever order they end. */
export class Scoreboard {
  private readonly tallies: Tally[] = [];
  private bothWon = 0;

  /** Takes the player's game, and the rival's game of the same deal. */
  add(reports: readonly Ending[]): void {
    reports.forEach(({ deal, outcome, cardsPlayed: cards, fault }, seat) => {
      this.tallies[seat] ??= {
        wins: 0,
        undecided: 0,
        faultCount: 0,
        lostDeals: [],
        faults: [],
        cardsPlayed: undefined,
      };
      const tally = this.tallies[seat];
      if (outcome === 'won') tally.wins++;
      else if (outcome === 'undecided') tally.undecided++;
      else tally.lostDeals.push(deal);
      if (cards !== undefined) tally.cardsPlayed = (tally.cardsPlayed ?? 0) + cards;
      if (fault) tally.faultCount++;
      if (fault) tally.faults.push(fault);
      if (tally.lostDeals.length > 2 * MAX_LISTED) this.tallies[seat] = trimLists(tally);
    });
    if (reports.every(({ outcome }) => outcome === 'won')) this.bothWon++;
  }

  result(schedule: Schedule): ArenaResult {
    return summarize(schedule, this.tallies, this.bothWon);
  }
}
