import { availableParallelism } from 'node:os';
import { FIRST_DEAL } from '../../arena/schedule.js';
import { isCount } from '../../base/input.js';
import { seedDistance } from '../../cards/seed.js';
import { createGame } from '../../index.js';
import { EXIT, failUsage } from '../exit.js';
import { type Flags, readCount, readMoveTime, readVariantFlags } from '../flags.js';
import { showProgress, warn } from '../terminal.js';
import { BotProcess } from '../workers/bot-process.js';
import { isModule } from '../workers/load-player.js';
import type { Setup } from '../workers/messages.js';
import { canContinue, gamesOf } from './log-entry.js';
import { closeOpenLine, lockLog, readLog } from './log-file.js';
import { identifyRun, joinLog } from './log-identity.js';
import { report } from './report.js';
import { ScoreSheet, scoreOf } from './score-sheet.js';
import { checkPosition, dealsToPlay, Simulation } from './simulation.js';

const DEFAULT_COUNT = 1000;
/**
 * Games in progress are written to the log this often, so that a killed run loses only the last few seconds of moves.
 */
const RECORD_MS = 3000;
const INTERRUPTED = 'Interrupted.';
const MAX_THREADS = 1024;
const MAX_CONCURRENCY = 10_000;

function readSetup(flags: Flags): Setup {
  const { bot = 'strong', rival } = flags;
  const players = rival === undefined ? [bot] : [bot, rival];
  const maxNodes = readCount(flags, 'max-nodes');
  if (maxNodes && !players.includes('solver')) failUsage('--max-nodes goes with --bot solver.');
  for (const flag of ['resume', 'same-bot'] as const)
    if (flags[flag] && flags.log === undefined) failUsage(`--${flag} goes with --log.`);
  if (flags.label?.trim() === '') failUsage('--label needs a name.');
  return { players, moveMs: readMoveTime(flags), run: { maxNodes, isLogged: flags.log !== undefined } };
}

/**
 * Plays all the deals and records every game. Resolves to a message that says why the run stopped early, or to `null`
 * if it did not.
 *
 * `slots` lists each worker once for every game that it may play at the same time. `hasModule` says whether any player
 * is the user's own bot.
 */
async function playAll(
  simulation: Simulation,
  slots: BotProcess[],
  hasModule: boolean,
): Promise<string | null> {
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((stop, fail) => {
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop(INTERRUPTED));
      process.on('SIGCONT', () => simulation.suspensions++);
      if (hasModule) timer = setInterval(() => simulation.recordPositions().catch(fail), RECORD_MS);
      Promise.all(slots.map((worker) => simulation.workOn(worker, stop))).then(() => stop(null), fail);
    });
  } finally {
    clearInterval(timer);
    await Promise.all(slots.map((worker) => worker.stop()));
    await simulation.recordPositions();
  }
}

export async function simulateCommand(_: string[], flags: Flags): Promise<number> {
  const { log } = flags;
  const count = readCount(flags, 'count') ?? DEFAULT_COUNT;
  const first = createGame({ ...readVariantFlags(flags), seed: flags.from ?? FIRST_DEAL });
  const from = first.seed as string;
  const setup = readSetup(flags);
  const hasModule = setup.players.some(isModule);
  const concurrency = readCount(flags, 'concurrency', 1, MAX_CONCURRENCY) ?? 1;
  const threads = Math.min(count, readCount(flags, 'threads', 1, MAX_THREADS) ?? availableParallelism());
  const workers = Array.from({ length: threads }, () => new BotProcess(setup));
  try {
    const [players] = await Promise.all(workers.map((worker) => worker.start()));
    const identity = identifyRun(players, { rules: first.rules, reserveCount: first.reserves.length }, flags);
    let run = identity.fields;
    const sheet = new ScoreSheet();
    const append = log === undefined ? undefined : await lockLog(log);
    if (log !== undefined) {
      const stored = await readLog(log, (entry) => {
        // Check now that each failed game can be replayed, so that a damaged log is rejected before anything is
        // appended to it.
        for (const game of gamesOf(entry))
          if (game.fault && canContinue(game)) checkPosition(entry, entry.deal, game);
        if (isCount(seedDistance(from, entry.deal), 0, count - 1)) sheet.add(entry);
      });
      if (stored.identity) run = joinLog(stored.identity, identity, hasModule, flags);
      closeOpenLine(log, stored.openLine);
    }

    const extras = { player: identity.fields.player, ...(log && { gamesFromLog: sheet.finishedCount }) };
    const simulation = new Simulation(run, dealsToPlay(from, count, sheet), sheet, append);
    // List each worker once for every game that it may play at the same time. With workers A and B, the order is A, B,
    // A, B rather than A, A, B, B, so that a run with few deals still uses every worker.
    const slots = Array.from({ length: concurrency }, () => workers).flat();
    const hideProgress = showProgress(() => sheet.finishedCount, count);
    const why = await playAll(simulation, slots, hasModule).finally(hideProgress);
    if (why) warn(why);
    const score = scoreOf(run, sheet.entries());
    const exitCode = report({ ...score, ...extras, ...(why && { dealsLeft: count - sheet.size }) }, flags);
    if (sheet.finishedCount < count && (why || !flags.json))
      warn(log ? 'To continue, run the same command with --resume.' : 'Only a run with --log can continue.');
    if (why === INTERRUPTED) return EXIT.interrupted;
    return why ? EXIT.failed : exitCode;
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}
