import { Scoreboard } from '../../arena/scoreboard.js';
import type { ArenaResult } from '../../bots.js';
import { warn } from '../terminal.js';
import type { GameRecord } from '../workers/game-record.js';
import { canContinue, gamesOf, type LogEntry, type RunFields, toEnding } from './log-entry.js';

const DEALS_PER_PAGE = 10;

/**
 * An in-memory map from each deal number to the latest record of its games: the player's, and the rival's if there is
 * one. Finished deals are stored compactly, so that millions fit in memory.
 */
export class ScoreSheet {
  /** How many deals have been started. */
  size = 0;
  /** How many deals have final results for all their players. */
  finishedCount = 0;
  /**
   * The games of each deal, in pages of ten deals. For example, deal 32017 is at index 7 of the page with key `3201`.
   */
  private readonly pages = new Map<string, GameRecord[][]>();
  /**
   * One copy of each distinct list of finished games, keyed by its JSON. To save memory, all deals that ended in the
   * same way point to the same list.
   */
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

  /**
   * Strips a deal's finished games down to the fields that the run's result needs. Returns the equal list from
   * `sharedGames`, after adding it if it is new.
   */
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
