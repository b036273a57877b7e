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
  /**
   * The total number of cards played to the foundations. It becomes `NaN` if any game is undecided or has no
   * `cardsPlayed` (a solver's games have none). `score` then omits `meanCardsPlayed`, which would be misleading.
   */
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
    // Trim the lists whenever they reach twice their limit, so that memory does not grow with the run.
    if (this.lostDeals.length > 2 * MAX_LISTED || this.faults.length > 2 * MAX_LISTED) this.trimLists();
  }

  addScore(score: Score, games: number): void {
    this.wins += score.wins;
    this.undecided += score.undecided;
    this.faultCount += score.faultCount;
    // Recover the total from the mean. The total was an integer, so rounding removes the floating-point error.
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

  /** Sorts `lostDeals` and `faults` by deal number, and keeps the first `MAX_LISTED` of each. */
  private trimLists(): void {
    this.lostDeals.sort(compareSeeds).splice(MAX_LISTED);
    this.faults.sort((a, b) => compareSeeds(a.deal, b.deal)).splice(MAX_LISTED);
  }
}

/**
 * The 95% confidence interval for the player's win rate minus the rival's. It is widened to allow for any outcome of
 * the undecided games:
 *
 * - For the low end, the rival wins all its undecided games, and the player wins none.
 * - For the high end, the player wins all its undecided games, and the rival wins none.
 *
 * In both cases, the number of deals that both sides win is taken to be as low as possible, because that gives the
 * widest interval.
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

/** Accumulates single deals or whole results, in any order, into one `ArenaResult`. */
export class Scoreboard {
  private readonly player = new Tally();
  private readonly rival = new Tally();
  private readonly ranges: { from: string; count: number }[] = [];
  private hasRival = false;
  private bothWon = 0;

  /** Adds one deal. The list has the player's game, followed by the rival's if there is one. */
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

  /** Builds the result. Throws `invalid-argument` if a deal was added twice. */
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
