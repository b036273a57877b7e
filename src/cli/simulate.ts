import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { type ArenaResult, mergeResults } from '../bots/index.js';
import { EXIT, refuse } from './exit.js';
import { type Flags, readCount, readVariantFlags } from './flags.js';
import { report } from './report.js';
import { isScreen, warn } from './terminal.js';
import type { Job } from './worker.js';

/** A thread's batches grow until one takes this long, which is about all that Ctrl-C loses. */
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
  return { bot, rival, from, maxNodes, label, variant: readVariantFlags(flags) };
}

export async function simulateCommand(_: string[], flags: Flags): Promise<number> {
  const job = readJob(flags);
  const count = readCount(flags, 'count') ?? 1000;
  const threads = Math.min(count, readCount(flags, 'threads', 1, MAX_THREADS) ?? availableParallelism());
  const workers = Array.from(
    { length: threads },
    () => new Worker(new URL('./worker.js', import.meta.url), { workerData: job, stdout: true }),
  );
  let total = null as ArenaResult | null;
  let handedOut = 0;

  const finished = new Promise<boolean>((resolve, reject) => {
    process.once('SIGINT', () => resolve(false));
    for (const worker of workers) {
      let [size, since] = [1, 0];
      const handOut = (): void => {
        const batch = Math.min(size, count - handedOut);
        if (batch > 0) worker.postMessage({ skip: handedOut, count: batch });
        handedOut += batch;
        since = performance.now();
      };
      // What a user's bot prints must not end up in the result.
      worker.stdout.on('data', (chunk) => process.stderr.write(chunk));
      worker.on('error', reject);
      worker.on('exit', () =>
        reject(Object.assign(new Error('The bot ended its thread.'), { code: 'usage' })),
      );
      worker.on('message', (result: ArenaResult) => {
        total = total ? mergeResults([total, result]) : result;
        drawBar(total.games, count);
        if (total.games === count) resolve(true);
        if (performance.now() - since < BATCH_MS) size *= 2;
        handOut();
      });
      handOut();
    }
    drawBar(0, count);
  });

  const isComplete = await finished.finally(() => {
    for (const worker of workers) worker.removeAllListeners('message').terminate();
    if (isScreen(process.stderr)) process.stderr.write('\r\x1b[K');
  });
  if (!isComplete) warn(`Interrupted after ${total?.games ?? 0} of ${count} deals.`);
  const exitCode = total ? report(total, flags) : EXIT.done;
  return isComplete ? exitCode : EXIT.interrupted;
}
