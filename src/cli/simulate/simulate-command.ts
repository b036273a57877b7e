import { availableParallelism } from 'node:os';
import { isCount } from '../../base/input.js';
import { seedDistance } from '../../cards/seed.js';
import { createGame } from '../../index.js';
import { EXIT, refuse } from '../exit.js';
import { type Flags, readCount, readVariantFlags } from '../flags.js';
import { isScreen, warn } from '../terminal.js';
import { BotProcess, readMoveTime } from '../workers/bot-process.js';
import { isModule } from '../workers/load-player.js';
import type { Setup } from '../workers/messages.js';
import { closeOpenLine, lockLog, readLog } from './log-file.js';
import type { LogEntry, LoggedGame } from './log-line.js';
import { joinLog, namePlayers } from './log-owner.js';
import { report } from './report.js';
import { ScoreSheet, scoreOf } from './score-sheet.js';
import { type Plan, Simulation } from './simulation.js';

const FIRST_DEAL = 32000;
const DEFAULT_COUNT = 1000;
const BAR_WIDTH = 30;
const BAR_MS = 200;
/** A run that is killed loses the moves of at most this long. */
const RECORD_MS = 3000;
const INTERRUPTED = 'Interrupted.';
const MAX_THREADS = 1024;
const MAX_CONCURRENCY = 10_000;

function drawBar(done: number, count: number): void {
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / count)).padEnd(BAR_WIDTH, '-');
  process.stderr.write(`\r[${bar}] ${done} of ${count}`);
}

function readSetup(flags: Flags): Setup {
  const { bot = 'strong', rival } = flags;
  const players = rival === undefined ? [bot] : [bot, rival];
  const maxNodes = readCount(flags, 'max-nodes');
  if (maxNodes && !players.includes('solver')) refuse('--max-nodes goes with --bot solver.');
  for (const flag of ['resume', 'same-bot'] as const)
    if (flags[flag] && flags.log === undefined) refuse(`--${flag} goes with --log.`);
  if (flags.label?.trim() === '') refuse('--label needs a name.');
  return { players, moveMs: readMoveTime(flags), run: { maxNodes, isLogged: flags.log !== undefined } };
}

/** Plays until every deal is done or the run is stopped, and then says why it was. It leaves every position recorded. */
async function playAll(
  plan: Plan,
  workers: readonly BotProcess[],
  concurrency: number,
): Promise<string | null> {
  const simulation = new Simulation(plan);
  const timers: NodeJS.Timeout[] = [];
  try {
    return await new Promise((stop, fail) => {
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop(INTERRUPTED));
      timers.push(setInterval(() => simulation.recordPositions().catch(fail), RECORD_MS));
      if (isScreen(process.stderr))
        timers.push(setInterval(() => drawBar(plan.sheet.doneCount, plan.count), BAR_MS));
      // The workers alternate, so that a short range is spread over all of them.
      const places = Array.from({ length: concurrency }, () => workers).flat();
      Promise.all(places.map((worker) => simulation.workOn(worker, stop))).then(() => stop(null), fail);
    });
  } finally {
    timers.forEach(clearInterval);
    await Promise.all(workers.map((worker) => worker.stop()));
    await simulation.recordPositions();
    if (isScreen(process.stderr)) process.stderr.write('\r\x1b[K');
  }
}

export async function simulateCommand(_: string[], flags: Flags): Promise<number> {
  const { log } = flags;
  const count = readCount(flags, 'count') ?? DEFAULT_COUNT;
  const { seed, rules, reserves } = createGame({
    ...readVariantFlags(flags),
    seed: flags.from ?? FIRST_DEAL,
  });
  const from = seed as string;
  const setup = readSetup(flags);
  const concurrency = readCount(flags, 'concurrency', 1, MAX_CONCURRENCY) ?? 1;
  const threads = Math.min(count, readCount(flags, 'threads', 1, MAX_THREADS) ?? availableParallelism());
  const workers = Array.from({ length: threads }, () => new BotProcess(setup));
  try {
    const [identities] = await Promise.all(workers.map((worker) => worker.start()));
    const { label, player } = namePlayers(identities, flags);
    const run = { label, rules, reserveCount: reserves.length, player };
    const sheet = new ScoreSheet();
    let kind: Plan['kind'] = { ...run, from };
    let onEntry = (_: LogEntry): void => {};
    if (log !== undefined) {
      onEntry = await lockLog(log);
      const { owner, openLine } = await readLog(log, (entry) => {
        if (isCount(seedDistance(from, entry.deal), 0, count - 1)) sheet.add(entry);
      });
      if (owner) kind = { ...joinLog(log, owner, run, setup.players.some(isModule), flags), from };
      closeOpenLine(log, openLine);
    }

    const gamesFromLog = sheet.doneCount;
    const plan = { kind, count, playerCount: setup.players.length, sheet, onEntry };
    const why = await playAll(plan, workers, concurrency);
    const score = scoreOf(
      kind,
      () => sheet.dealsFrom(from),
      (deal) => sheet.resultsOf(deal) as LoggedGame[],
    );
    const scored = score?.games ?? 0;
    const waiting = sheet.resultCount() - scored;
    if (why) warn(`${why}\n${scored} of ${count} deals are scored, and ${waiting} wait for an earlier one.`);
    const mend = why === INTERRUPTED ? '' : 'mend that, and ';
    if (why && log) warn(`To go on, ${mend}give the same command with --resume.`);
    const extras = { player, ...(waiting > 0 && { gamesWaiting: waiting }), ...(log && { gamesFromLog }) };
    const exitCode = score && report({ ...score, ...extras }, flags);
    if (why === INTERRUPTED) return EXIT.interrupted;
    return why ? EXIT.failed : (exitCode ?? EXIT.done);
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}
