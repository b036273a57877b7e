import type { Ending } from './game-report.js';
import { type ArenaResult, MAX_LISTED, summarize, type Tally, trimLists } from './results.js';
import type { Schedule } from './schedule.js';

/** Counts the games of a run, in whatever order they end. */
export class Scoreboard {
  private readonly tallies: Tally[] = [];
  private bothWon = 0;

  /** Takes the player's game, and the rival's game of the same deal. */
  add(reports: readonly Ending[]): void {
    reports.forEach(({ deal, outcome, cardsPlayed: cards = Number.NaN, fault }, seat) => {
      this.tallies[seat] ??= {
        wins: 0,
        undecided: 0,
        faultCount: 0,
        lostDeals: [],
        faults: [],
        cardsPlayed: 0,
      };
      const tally = this.tallies[seat];
      if (outcome === 'won') tally.wins++;
      else if (outcome === 'undecided') tally.undecided++;
      else tally.lostDeals.push(deal);
      tally.cardsPlayed += cards;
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
