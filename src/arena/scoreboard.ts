import { compareSeeds, seedAfter } from '../cards/seed.js';
import { MAX_RESERVES } from '../rules/counts.js';
import type { Ending } from './game-report.js';
import { type Interval, pairedInterval, wilson } from './interval.js';
import { joinRanges } from './ranges.js';
import { type ArenaResult, type Fault, MAX_LISTED, type Score } from './results.js';

/** The running totals of one player. */
class Tally {
  private wins = 0;
  private undecided = 0;
  private faultCount = 0;
  /** It becomes `NaN` if any game has no final score, since a mean over the other games would mislead. */
  private cardsPlayed = 0;
  private readonly lostDeals: string[] = [];
  private readonly faults: Fault[] = [];

  addGame({ deal, outcome, cardsPlayed = Number.NaN, fault }: Ending): void {
    if (outcome === 'won') this.wins++;
    if (outcome === 'lost') this.lostDeals.push(deal);
    if (outcome === 'undecided') this.undecided++;
    if (fault) this.faults.push(fault);
    if (fault) this.faultCount++;
    this.cardsPlayed += outcome === 'undecided' ? Number.NaN : cardsPlayed;
    // The lists are cut back whenever they have doubled, so that memory does not grow with the run.
    if (this.lostDeals.length > 2 * MAX_LISTED || this.faults.length > 2 * MAX_LISTED) this.trimLists();
  }

  addScore(score: Score, games: number): void {
    this.wins += score.wins;
    this.undecided += score.undecided;
    this.faultCount += score.faultCount;
    // The mean came from a whole number of cards, so rounding recovers that number exactly.
    this.cardsPlayed += Math.round((score.meanCardsPlayed ?? Number.NaN) * games);
    this.lostDeals.push(...score.lostDeals);
    this.faults.push(...score.faults);
  }

  score(games: number): Score {
    this.trimLists();
    const { wins, undecided, faultCount, lostDeals, faults, cardsPlayed } = this;
    const interval: Interval = [wilson(wins, games)[0], wilson(wins + undecided, games)[1]];
    const mean = !Number.isNaN(cardsPlayed) && { meanCardsPlayed: cardsPlayed / games };
    return { wins, undecided, faultCount, winRate: wins / games, interval, lostDeals, faults, ...mean };
  }

  /** Keeps only the lowest deals in each list. */
  private trimLists(): void {
    this.lostDeals.sort(compareSeeds).splice(MAX_LISTED);
    this.faults.sort((a, b) => compareSeeds(a.deal, b.deal)).splice(MAX_LISTED);
  }
}

/**
 * The interval for the player's lead. Its low end lets the rival win all of the rival's undecided games, and the player
 * none. Its high end does the opposite. A result does not say on which deals those extra wins would fall, so each end
 * assumes as few deals won by both as possible, which gives the widest interval.
 */
function leadInterval(player: Score, rival: Score, bothWon: number, games: number): Interval {
  const intervalFor = (wins: number, rivalWins: number): Interval => {
    const both = Math.max(bothWon, wins + rivalWins - games);
    return pairedInterval(wins - both, rivalWins - both, games);
  };
  const [low] = intervalFor(player.wins, rival.wins + rival.undecided);
  const [, high] = intervalFor(player.wins + player.undecided, rival.wins);
  return [low, high];
}

/** Adds up single deals or whole results, in any order, into one result. */
export class Scoreboard {
  private readonly player = new Tally();
  private readonly rival = new Tally();
  private readonly ranges: { from: string; count: number }[] = [];
  private hasRival = false;
  private bothWon = 0;

  /** Adds the player's game of a deal, and the rival's if there is one. */
  addDeal([game, rivalGame]: readonly Ending[]): void {
    this.player.addGame(game);
    if (rivalGame) this.rival.addGame(rivalGame);
    this.hasRival = Boolean(rivalGame);
    if (game.outcome === 'won' && rivalGame?.outcome === 'won') this.bothWon++;
    const last = this.ranges.at(-1);
    if (last && seedAfter(last.from, last.count) === game.deal) last.count++;
    else this.ranges.push({ from: game.deal, count: 1 });
  }

  addResult(result: ArenaResult): void {
    const { rival, games, ranges } = result;
    this.player.addScore(result, games);
    if (rival) this.rival.addScore(rival, games);
    this.hasRival = Boolean(rival);
    this.bothWon += rival?.bothWon ?? 0;
    for (const range of ranges) this.ranges.push({ ...range });
  }

  /** @throws `invalid-argument` if a deal was added twice. */
  result(run: Pick<ArenaResult, 'label' | 'rules' | 'reserveCount'>, gamesWaiting = 0): ArenaResult {
    const { label, rules, reserveCount = MAX_RESERVES } = run;
    const { bothWon } = this;
    const ranges = joinRanges(this.ranges);
    const games = ranges.reduce((sum, { count }) => sum + count, 0);
    const [player, rival] = [this.player.score(games), this.rival.score(games)];
    const lead = (player.wins - rival.wins) / games;
    const comparison = { ...rival, bothWon, lead, leadInterval: leadInterval(player, rival, bothWon, games) };
    const unusual = {
      ...(reserveCount < MAX_RESERVES && { reserveCount }),
      ...(gamesWaiting > 0 && { gamesWaiting }),
    };
    return { label, rules, ...unusual, ranges, games, ...player, rival: this.hasRival ? comparison : null };
  }
}
