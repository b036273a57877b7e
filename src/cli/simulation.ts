import { type ArenaResult, summarizeGames } from '../bots.js';
import { seedAfter, seedDistance } from '../cards/seed.js';
import type { BotThread } from './bot-thread.js';
import { refuse } from './exit.js';
import { GameTable, type RunKind } from './game-table.js';
import { type LogEntry, reportsOf } from './log-line.js';
import type { Stall } from './thread-protocol.js';

/** A thread's batches grow until one takes this long. */
const BATCH_MS = 200;

/** Hands out the deals of a range that have not been played, in batches, and gathers their games. */
export class Simulation {
  isStopped = false;
  private readonly kind: RunKind;
  private readonly from: string;
  private readonly count: number;
  private handedOut = 0;
  /** The player's, and the rival's if there is one. */
  private readonly tables = [new GameTable()];

  constructor(kind: RunKind, from: string, count: number) {
    this.kind = kind;
    this.from = from;
    this.count = count;
  }

  gamesDone(): number {
    return this.tables[0].size;
  }

  /** Takes in a game of an earlier run, unless it is outside the range or ended by a fault. */
  resumeWith(entry: LogEntry): void {
    const place = seedDistance(this.from, entry.deal);
    const isInRange = place >= 0 && place < this.count;
    if (isInRange && !entry.fault && !entry.rival?.fault) this.add(entry);
  }

  /** All the games so far, as one result. */
  total(): ArenaResult | null {
    const [player, rival] = this.tables.map((table) => table.reports(this.kind));
    return this.gamesDone() > 0 ? summarizeGames(player, rival) : null;
  }

  async workOn(thread: BotThread, onGame: (entry: LogEntry) => void): Promise<void> {
    for (let size = 1; !this.isStopped; ) {
      const [deals, since] = [this.takeDeals(size), performance.now()];
      if (deals.length === 0) return;
      await this.playBatch(thread, deals, onGame);
      if (performance.now() - since < BATCH_MS) size *= 2;
    }
  }

  private add(entry: LogEntry): void {
    reportsOf(entry).forEach((report, seat) => {
      this.tables[seat] ??= new GameTable();
      this.tables[seat].add(report);
    });
  }

  private takeDeals(most: number): string[] {
    const deals: string[] = [];
    for (; deals.length < most && this.handedOut < this.count; this.handedOut++) {
      const deal = seedAfter(this.from, this.handedOut);
      if (!this.tables[0].has(deal)) deals.push(deal);
    }
    return deals;
  }

  private async playBatch(
    thread: BotThread,
    deals: readonly string[],
    onGame: (entry: LogEntry) => void,
  ): Promise<void> {
    let done = 0;
    let stalls: Stall[] = [];
    while (done < deals.length && !this.isStopped) {
      const stall = await thread.ask({ deals: deals.slice(done), stalls }, (reply) => {
        if (reply.type !== 'game') return false;
        this.add(reply.entry);
        onGame(reply.entry);
        stalls = [];
        return ++done === deals.length;
      });
      if (!stall || this.isStopped) return;
      if (stalls[stall.seat]) refuse(`The bot cannot go on: ${stall.cause}`);
      stalls[stall.seat] = stall;
    }
  }
}
