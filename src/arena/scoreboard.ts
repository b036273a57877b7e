import { compareSeeds } from '../cards/seed.js';
import { MAX_RESERVES } from '../rules/counts.js';
import type { Ending } from './game-report.js';
import { type Interval, pairedInterval, wilson } from './interval.js';
import { type ArenaResult, MAX_LISTED, type Score } from './results.js';

/** The counts that all else in a score follows from. */
interface Tally extends Pick<Score, 'wins' | 'undecided' | 'faultCount' | 'lostDeals' | 'faults'> {
  /** Over all games. If one of them has no score, it is `NaN`, since a mean over the others would mislead. */
  readonly cardsPlayed: number;
}

/** What a result says of its run, apart from the scores. */
type Run = Pick<ArenaResult, 'label' | 'rules' | 'reserveCount' | 'ranges' | 'gamesWaiting'>;

function tallyOf({ deal, outcome, cardsPlayed = Number.NaN, fault }: Ending): Tally {
  return {
    wins: Number(outcome === 'won'),
    undecided: Number(outcome === 'undecided'),
    faultCount: fault ? 1 : 0,
    lostDeals: outcome === 'lost' ? [deal] : [],
    faults: fault ? [fault] : [],
    cardsPlayed,
  };
}

/** The lists keep only the lowest deals. */
function sumOf(tallies: readonly Tally[]): Tally {
  const total = (key: 'wins' | 'undecided' | 'faultCount' | 'cardsPlayed'): number =>
    tallies.reduce((sum, each) => sum + each[key], 0);
  const lostDeals = tallies.flatMap((each) => each.lostDeals).sort(compareSeeds);
  const faults = tallies.flatMap((each) => each.faults).sort((a, b) => compareSeeds(a.deal, b.deal));
  return {
    wins: total('wins'),
    undecided: total('undecided'),
    faultCount: total('faultCount'),
    lostDeals: lostDeals.slice(0, MAX_LISTED),
    faults: faults.slice(0, MAX_LISTED),
    cardsPlayed: total('cardsPlayed'),
  };
}

function scoreOf(
  { wins, undecided, faultCount, lostDeals, faults, cardsPlayed }: Tally,
  games: number,
): Score {
  const interval: Interval = [wilson(wins, games)[0], wilson(wins + undecided, games)[1]];
  const mean = !Number.isNaN(cardsPlayed) && { meanCardsPlayed: cardsPlayed / games };
  return { wins, undecided, faultCount, winRate: wins / games, interval, lostDeals, faults, ...mean };
}

/** Adds up games, or whole results, in any order. Each addition has the player's part, and then any rival's. */
export class Scoreboard {
  private readonly tallies: Tally[][] = [];
  private bothWon = 0;

  addDeal(endings: readonly Ending[]): void {
    this.add(endings.map(tallyOf), Number(endings.every(({ outcome }) => outcome === 'won')));
  }

  add(parts: readonly Tally[], bothWon: number): void {
    this.bothWon += bothWon;
    parts.forEach((part, player) => {
      this.tallies[player] ??= [];
      // They are summed now and then, which keeps memory flat.
      if (this.tallies[player].push(part) > MAX_LISTED) this.tallies[player] = [sumOf(this.tallies[player])];
    });
  }

  result({ label, rules, reserveCount = MAX_RESERVES, ranges, gamesWaiting = 0 }: Run): ArenaResult {
    const { bothWon } = this;
    const games = ranges.reduce((sum, { count }) => sum + count, 0);
    const [player, rival] = this.tallies.map((tallies) => scoreOf(sumOf(tallies), games));
    const comparison = rival && {
      ...rival,
      bothWon,
      lead: (player.wins - rival.wins) / games,
      leadInterval: pairedInterval(player.wins - bothWon, rival.wins - bothWon, games),
    };
    const unusual = {
      ...(reserveCount < MAX_RESERVES && { reserveCount }),
      ...(gamesWaiting > 0 && { gamesWaiting }),
    };
    return { label, rules, ...unusual, ranges, games, ...player, rival: comparison ?? null };
  }
}
