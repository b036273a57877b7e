import { Scoreboard } from '../../arena/scoreboard.js';
import type { ArenaResult } from '../../bots.js';
import { warn } from '../terminal.js';
import type { GameRecord } from '../workers/game-record.js';
import { canContinue, gamesOf, type LogEntry, type RunFields, toEnding } from './log-entry.js';

const DEALS_PER_PAGE = 10;

/** An in-memory map from each deal number to its latest games. Finished deals are stored compactly, so millions fit. */
export class ScoreSheet {
  /** How many deals have been started. */
  size = 0;
  /** How many deals have final results for all their players. */
  finishedCount = 0;
  /**
   * The deals, in groups of ten. A group's key is the deal number without its last digit, and that digit is the index
   * in the group.
   */
  private readonly pages = new Map<string, GameRecord[][]>();
  /** Interned results, keyed by their JSON. All finished deals with the same outcomes and scores point to one array. */
  private readonly sharedGames = new Map<string, GameRecord[]>();

  /** Returns the games of a deal: the player's, followed by the rival's if there is one. */
  get(deal: string): GameRecord[] | undefined {
    return this.pages.get(deal.slice(0, -1))?.[Number(deal.at(-1))];
  }

  /** Stores the games of a deal, unless that deal has been finished already. */
  add(entry: LogEntry): void {
    const { deal } = entry;
    const known = this.get(deal);
    const latest = gamesOf(entry);
    const isFinished = !latest.some(canContinue);
    const games = isFinished ? this.share(latest) : latest;
    if (known && !known.some(canContinue)) {
      if (isFinished && known !== games)
        warn(`Deal ${deal} has two finished games that differ. Only the first counts.`);
      return;
    }
    const page = this.pages.get(deal.slice(0, -1)) ?? Array(DEALS_PER_PAGE);
    page[Number(deal.at(-1))] = games;
    this.pages.set(deal.slice(0, -1), page);
    this.size += Number(!known);
    this.finishedCount += Number(isFinished);
  }

  /** Yields each deal that has been started, with its games. */
  *entries(): Generator<[deal: string, games: GameRecord[]]> {
    for (const [prefix, page] of this.pages) {
      for (let digit = 0; digit < DEALS_PER_PAGE; digit++)
        if (page[digit]) yield [prefix + digit, page[digit]];
    }
  }

  /** Returns the interned copy of these finished games, without the fields that the final result does not need. */
  private share(finished: GameRecord[]): GameRecord[] {
    const games = finished.map(({ outcome, cardsPlayed, continued, fault, shareCode }) =>
      fault ? { outcome, cardsPlayed, continued, fault, shareCode } : { outcome, cardsPlayed, continued },
    );
    const key = JSON.stringify(games);
    if (!this.sharedGames.has(key)) this.sharedGames.set(key, games);
    return this.sharedGames.get(key) as GameRecord[];
  }
}

/** Sums the games of these deals into an arena result. */
export function scoreOf(
  run: RunFields,
  entries: Iterable<[deal: string, games: GameRecord[]]>,
): ArenaResult & { gamesContinued: number } {
  const scoreboard = new Scoreboard();
  let gamesContinued = 0;
  for (const [deal, games] of entries) {
    scoreboard.addDeal(games.map((game) => toEnding(deal, game)));
    if (games.some(({ continued }) => continued)) gamesContinued++;
  }
  return { ...scoreboard.result(run), gamesContinued };
}
