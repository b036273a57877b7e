import { type ArenaResult, type GameReport, summarizeGames } from '../../bots.js';
import { seedAfter } from '../../cards/seed.js';
import { warn } from '../terminal.js';
import { gamesOf, isUnfinished, type LogEntry, type LoggedGame, type RunKind, reportOf } from './log-line.js';

const DIGITS = 10;

/** The latest word on each deal of a run or a log. A deal that is played to its end takes a few bytes. */
export class ScoreSheet {
  /** The deals that are played to their end. */
  doneCount = 0;
  /** The deals that a run would go on with, since a game is unfinished or has a fault. */
  readonly open = new Map<string, LoggedGame[]>();
  /** A page holds the deals whose numbers differ only in their last digit. */
  private readonly pages = new Map<string, LoggedGame[][]>();
  /** Deals that ended alike share one list of games. */
  private readonly endings = new Map<string, LoggedGame[]>();

  /** A later entry replaces one that is open. One that was played to its end stays. */
  add(entry: LogEntry): void {
    const { deal } = entry;
    const [games, known] = [gamesOf(entry), this.doneGames(deal)];
    if (games.some((game) => game.fault || isUnfinished(game))) {
      if (!known) this.open.set(deal, games);
      return;
    }
    const ending = games.map(({ outcome, cardsPlayed, continued }) => ({ outcome, cardsPlayed, continued }));
    const key = JSON.stringify(ending);
    if (known) {
      if (known !== this.endings.get(key))
        warn(`Deal ${deal} has two finished games that differ. Only the first counts.`);
      return;
    }
    if (!this.endings.has(key)) this.endings.set(key, ending);
    const page = this.pages.get(deal.slice(0, -1)) ?? Array(DIGITS);
    page[Number(deal.at(-1))] = this.endings.get(key);
    this.pages.set(deal.slice(0, -1), page);
    this.open.delete(deal);
    this.doneCount++;
  }

  doneGames(deal: string): LoggedGame[] | undefined {
    return this.pages.get(deal.slice(0, -1))?.[Number(deal.at(-1))];
  }

  /** A deal's games, if all have a result. A fault counts as lost until its game has gone on. */
  resultsOf(deal: string): LoggedGame[] | undefined {
    const games = this.doneGames(deal) ?? this.open.get(deal);
    return games?.some(isUnfinished) ? undefined : games;
  }

  resultCount(): number {
    return this.doneCount + [...this.open.keys()].filter((deal) => this.resultsOf(deal)).length;
  }

  /** The deals from this one up to the first with no result. Lost games end soonest, so any after that would skew a score. */
  *dealsFrom(first: string): Generator<string> {
    for (let deal = first; this.resultsOf(deal); deal = seedAfter(deal, 1)) yield deal;
  }
}

/** The score of some deals, from a function that gives the player's game of each, and the rival's if there is one. */
export function scoreOf(
  kind: RunKind,
  deals: () => Iterable<string>,
  gamesAt: (deal: string) => LoggedGame[],
): (ArenaResult & { gamesContinued: number }) | null {
  const [first] = deals();
  if (first === undefined) return null;
  let gamesContinued = 0;
  function* reports(player: number): Generator<GameReport> {
    for (const deal of deals()) {
      const games = gamesAt(deal);
      if (player === 0 && games.some(({ continued }) => continued)) gamesContinued++;
      yield reportOf(kind, deal, games[player]);
    }
  }
  const result = summarizeGames(reports(0), gamesAt(first).length > 1 ? reports(1) : undefined);
  return { ...result, gamesContinued };
}
