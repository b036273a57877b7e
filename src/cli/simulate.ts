import { availableParallelism } from 'node:os';
import { type ArenaResult, mergeResults } from '../bots/index.js';
import { BotThread, readMoveTime } from './bot-thread.js';
import { EXIT, refuse } from './exit.js';
import { type Flags, readCount, readVariantFlags } from './flags.js';
import { report } from './report.js';
import { isScreen, warn } from './terminal.js';
import type { Job, Stall } from './thread-protocol.js';

/** A thread's batches grow until one takes this long. */
const BATCH_MS = 200;
const BAR_WIDTH = 30;
const MAX_THREADS = 1024;

function drawBar(done: number, count: number): void {
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / count)).padEnd(BAR_WIDTH, '-');
  if (isScreen(process.stderr)) process.stderr.write(`\r[${bar}] ${done} of ${count}`);
}

function readJob(flags: Flags): Job {
  const { bot = 'strong', rival, from } = flags;
  const maxNodes = readCount(flags, 'max-nodes');
  if (maxNodes && bot !== 'solver' && rival !== 'solver') refuse('--max-nodes goes with --bot solver.');
  const label = [bot, rival && `against ${rival}`, maxNodes && `with ${maxNodes} nodes`]
    .filter(Boolean)
    .join(' ');
  return {
    players: rival === undefined ? [bot] : [bot, rival],
    from,
    maxNodes,
    label,
    variant: readVariantFlags(flags),
  };
}

/** Hands out the deals of a run in batches, and gathers their results. */
class Simulation {
  isStopped = false;
  private readonly count: number;
  private handedOut = 0;
  private results: ArenaResult[] = [];

  constructor(count: number) {
    this.count = count;
  }

  /** All the results so far, as one. */
  total(): ArenaResult | null {
    if (this.results.length > 1) this.results = [mergeResults(this.results)];
    return this.results[0] ?? null;
  }

  async workOn(thread: BotThread): Promise<void> {
    for (let size = 1; this.handedOut < this.count && !this.isStopped; ) {
      const [skip, since] = [this.handedOut, performance.now()];
      this.handedOut = Math.min(this.count, skip + size);
      await this.playBatch(thread, skip, this.handedOut);
      if (performance.now() - since < BATCH_MS) size *= 2;
      drawBar(this.total()?.games ?? 0, this.count);
    }
  }

  private async playBatch(thread: BotThread, first: number, end: number): Promise<void> {
    let skip = first;
    let stalls: Stall[] = [];
    while (skip < end && !this.isStopped) {
      const stall = await thread.ask({ skip, count: end - skip, stalls }, (reply) => {
        if (reply.type === 'result') this.results.push(reply.result);
        stalls = [];
        return ++skip === end;
      });
      if (!stall || this.isStopped) return;
      if (stalls[stall.seat]) refuse(`The bot cannot go on: ${stall.cause}`);
      stalls[stall.seat] = stall;
    }
  }
}

export async function simulateCommand(_: string[], flags: Flags): Promise<number> {
  const job = readJob(flags);
  const count = readCount(flags, 'count') ?? 1000;
  const length = Math.min(count, readCount(flags, 'threads', 1, MAX_THREADS) ?? availableParallelism());
  // What a user's bot prints must not end up in the result.
  const threads = Array.from({ length }, () => new BotThread(job, readMoveTime(flags), false));
  const simulation = new Simulation(count);
  const interrupted = new Promise<boolean>((resolve) => process.once('SIGINT', () => resolve(false)));

  drawBar(0, count);
  const finished = Promise.all(threads.map((thread) => simulation.workOn(thread))).then(() => true);
  const isComplete = await Promise.race([finished, interrupted]).finally(async () => {
    simulation.isStopped = true;
    await Promise.all(threads.map((thread) => thread.stop()));
    if (isScreen(process.stderr)) process.stderr.write('\r\x1b[K');
  });
  const total = simulation.total();
  if (!isComplete) warn(`Interrupted after ${total?.games ?? 0} of ${count} deals.`);
  const exitCode = total ? report(total, flags) : EXIT.done;
  return isComplete ? exitCode : EXIT.interrupted;
}
