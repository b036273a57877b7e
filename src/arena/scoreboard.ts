import type { Ending } from './game-report.js';
import { type ArenaResult, MAX_LISTED, type Run, summarize, type Tally, trimLists } from './results.js';

/** Counts the games of a run, in whatever order they end. */
export class Scoreboard {
  private readonly tallies: Tally[] = [];
  private bothWon = 0;

  /** Takes the player's game, and the rival's game of the same deal. */
  add(reports: readonly Ending[]): void {
    reports.forEach(({ deal, outcome, cardsPlayed: cards = Number.NaN, fault }, player) => {
      this.tallies[player] ??= {
        wins: 0,
        undecided: 0,
        faultCount: 0,
        lostDeals: [],
        faults: [],
        cardsPlayed: 0,
      };
      const tally = this.tallies[player];
      if (outcome === 'won') tally.wins++;
      else if (outcome === 'undecided') tally.undecided++;
      else tally.lostDeals.push(deal);
      tally.cardsPlayed += cards;
      if (fault) tally.faultCount++;
      if (fault) tally.faults.push(fault);
      if (tally.lostDeals.length > 2 * MAX_LISTED) this.tallies[player] = trimLists(tally);
    });
    if (reports.every(({ outcome }) => outcome === 'won')) this.bothWon++;
  }

  result(run: Run): ArenaResult {
    return summarize(run, this.tallies, this.bothWon);
  }
}
