import { availableParallelism } from 'node:os';
import { createGame } from '../index.js';
import { BotThread, readMoveTime } from './bot-thread.js';
import { EXIT, refuse } from './exit.js';
import { type Flags, readCount, readVariantFlags } from './flags.js';
import { resumeLog } from './log-file.js';
import type { LogEntry } from './log-line.js';
import { report } from './report.js';
import { Simulation } from './simulation.js';
import { isScreen, warn } from './terminal.js';
import type { Job } from './thread-protocol.js';

const FIRST_DEAL = 32000;
const DEFAULT_COUNT = 1000;
const BAR_WIDTH = 30;
const BAR_MS = 200;
const MAX_THREADS = 1024;

function drawBar(done: number, count: number): void {
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / count)).padEnd(BAR_WIDTH, '-');
  if (isScreen(process.stderr)) process.stderr.write(`\r[${bar}] ${done} of ${count}`);
}

function readJob(flags: Flags): Job & { label: string } {
  const { bot = 'strong', rival } = flags;
  const maxNodes = readCount(flags, 'max-nodes');
  if (maxNodes && bot !== 'solver' && rival !== 'solver') refuse('--max-nodes goes with --bot solver.');
  const label = [bot, rival && `against ${rival}`, maxNodes && `with ${maxNodes} nodes`]
    .filter(Boolean)
    .join(' ');
  return {
    players: rival === undefined ? [bot] : [bot, rival],
    isLogged: flags.log !== undefined,
    maxNodes,
    label,
    variant: readVariantFlags(flags),
  };
}

export async function simulateCommand(_: string[], flags: Flags): Promise<number> {
  const job = readJob(flags);
  const count = readCount(flags, 'count') ?? DEFAULT_COUNT;
  const length = Math.min(count, readCount(flags, 'threads', 1, MAX_THREADS) ?? availableParallelism());
  // What a user's bot prints must not end up in the result.
  const threads = Array.from({ length }, () => new BotThread(job, readMoveTime(flags), false));

  const { seed, rules, reserves } = createGame({ ...job.variant, seed: flags.from ?? FIRST_DEAL });
  const kind = { label: job.label, rules, reserveCount: reserves.length };
  const simulation = new Simulation(kind, seed as string, count);
  const append =
    flags.log === undefined
      ? (_: LogEntry) => {}
      : await resumeLog(flags.log, kind, (entry) => simulation.resumeWith(entry));

  const interrupted = new Promise<boolean>((resolve) => process.once('SIGINT', () => resolve(false)));
  const bar = setInterval(() => drawBar(simulation.gamesDone(), count), BAR_MS);
  const finished = Promise.all(threads.map((thread) => simulation.workOn(thread, append))).then(() => true);
  const isComplete = await Promise.race([finished, interrupted]).finally(async () => {
    simulation.isStopped = true;
    clearInterval(bar);
    await Promise.all(threads.map((thread) => thread.stop()));
    if (isScreen(process.stderr)) process.stderr.write('\r\x1b[K');
  });
  const total = simulation.total();
  if (!isComplete) warn(`Interrupted after ${total?.games ?? 0} of ${count} deals.`);
  const exitCode = total ? report(total, flags) : EXIT.done;
  return isComplete ? exitCode : EXIT.interrupted;
}
