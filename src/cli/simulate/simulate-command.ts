import { availableParallelism } from 'node:os';
import { setInterval as every } from 'node:timers/promises';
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
const MAX_THREADS = 1024;
const MAX_CONCURRENCY = 10_000;

/** Shows the progress until the function that it returns is called. */
function showBar(done: () => number, count: number): () => void {
  if (!isScreen(process.stderr)) return () => {};
  const timer = setInterval(() => {
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done()) / count)).padEnd(BAR_WIDTH, '-');
    process.stderr.write(`\r[${bar}] ${done()} of ${count}`);
  }, BAR_MS);
  return () => {
    clearInterval(timer);
    process.stderr.write('\r\x1b[K');
  };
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

/** Why a run ends before its last deal. */
interface Stop {
  readonly why: string;
  readonly exitCode: number;
}

/** Plays until every deal is done, or until the run is stopped. Then it ends the workers, and records where they were. */
async function playAll(
  plan: Omit<Plan, 'onHopeless'>,
  workers: readonly BotProcess[],
  concurrency: number,
): Promise<Stop | null> {
  let stop = (_: Stop): void => {};
  const simulation = new Simulation({ ...plan, onHopeless: (why) => stop({ why, exitCode: EXIT.failed }) });
  const stopped = new Promise<Stop>((resolve) => {
    stop = resolve;
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => stop({ why: 'Interrupted.', exitCode: EXIT.interrupted }));

  const aborter = new AbortController();
  async function keepRecording(): Promise<null> {
    for await (const _ of every(RECORD_MS, null, { signal: aborter.signal })) simulation.recordPositions();
    return null;
  }
  const hideBar = showBar(() => plan.sheet.doneCount, plan.count);
  // The workers take turns, so that a short range is spread over all of them.
  const playing = Array.from({ length: concurrency }, () => workers)
    .flat()
    .map((worker) => simulation.workOn(worker));
  try {
    return await Promise.race([Promise.all(playing).then(() => null), stopped, keepRecording()]);
  } finally {
    aborter.abort();
    await Promise.all(workers.map((worker) => worker.stop()));
    simulation.recordPositions();
    hideBar();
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

    const doneBefore = sheet.doneCount;
    const stop = await playAll(
      { kind, count, playerCount: setup.players.length, sheet, onEntry },
      workers,
      concurrency,
    );
    const score = scoreOf(
      kind,
      () => sheet.dealsFrom(from),
      (deal) => sheet.resultsOf(deal) as LoggedGame[],
    );
    const gamesWaiting = sheet.resultCount() - (score?.games ?? 0);
    if (stop) {
      const next = log === undefined ? '' : ' To go on, give the same command with --resume.';
      warn(
        `${stop.why}\n${score?.games ?? 0} of ${count} deals are scored, and ${gamesWaiting} wait for an earlier one.${next}`,
      );
    }
    if (!score) return stop?.exitCode ?? EXIT.done;
    const fromLog = log !== undefined && { gamesFromLog: doneBefore };
    const exitCode = report(
      { ...score, player, ...(gamesWaiting > 0 && { gamesWaiting }), ...fromLog },
      flags,
    );
    return stop?.exitCode ?? exitCode;
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}
