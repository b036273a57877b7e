import { type ArenaResult, summarizeGames } from '../../bots.js';
import { seedAfter, seedDistance } from '../../cards/seed.js';
import type { GameTask } from '../thread-protocol.js';
import { GameTable } from './game-table.js';
import { gamesOf, type LogEntry, type LoggedGame, type RunKind, reportsOf } from './log-line.js';

/** Hands out the deals of a range that are not finished, and gathers their games. */
export class Simulation {
  /** The deals that this run has played, and those of them that went on after a fault. */
  played = 0;
  continued = 0;
  /** The deals that have gone on after a fault, in this run or an earlier one. */
  readonly everContinued = new Set<string>();
  private readonly from: string;
  private readonly count: number;
  private handedOut = 0;
  /** By seat. */
  private readonly tables: GameTable[];
  /** The last line of each deal in which a game ended by a fault. */
  private readonly faulted = new Map<string, LogEntry>();

  constructor(from: string, count: number, seats: number) {
    this.from = from;
    this.count = count;
    this.tables = Array.from({ length: seats }, () => new GameTable());
  }

  gamesDone(): number {
    return this.tables[0].size - this.faulted.size;
  }

  /** Takes in a line of an earlier run, unless it is outside the range. A fault counts as lost until it has gone on. */
  resumeWith(entry: LogEntry): void {
    const place = seedDistance(this.from, entry.deal);
    if (place < 0 || place >= this.count) return;
    this.add(entry);
    if (this.tables.some((table) => table.hasFault(entry.deal))) this.faulted.set(entry.deal, entry);
    else this.faulted.delete(entry.deal);
  }

  /** All the games so far, as one result. */
  total(kind: RunKind): ArenaResult | null {
    const [player, rival] = this.tables.map((table) => table.reports(kind));
    return this.tables[0].size > 0 ? summarizeGames(player, rival) : null;
  }

  /** Plays deals one after another until none is left. Many lanes do this at once. */
  async workOn(
    kind: RunKind,
    play: (task: GameTask) => Promise<LoggedGame>,
    onDeal: (entry: LogEntry) => void,
  ): Promise<void> {
    while (this.handedOut < this.count) {
      const deal = seedAfter(this.from, this.handedOut++);
      const logged = this.faulted.get(deal);
      if (this.tables[0].has(deal) && !logged) continue;

      const games = logged ? gamesOf(logged) : [];
      for (const seat of this.tables.keys()) {
        const { fault, shareCode, continued = 0 } = games[seat] ?? {};
        if (fault) games[seat] = await play({ seat, deal, shareCode, continued: continued + 1 });
        else games[seat] ??= await play({ seat, deal });
      }
      const entry = { ...kind, deal, ...games[0], ...(games[1] && { rival: games[1] }) };
      onDeal(entry);
      this.add(entry);
      this.played++;
      if (this.faulted.delete(deal)) this.continued++;
    }
  }

  private add(entry: LogEntry): void {
    if (gamesOf(entry).some(({ continued }) => continued)) this.everContinued.add(entry.deal);
    for (const [seat, report] of reportsOf(entry).entries()) this.tables[seat]?.add(report);
  }
}
