import { availableParallelism } from 'node:os';
import { createGame } from '../../index.js';
import { readMoveTime } from '../bot-thread.js';
import { Crew } from '../crew.js';
import { EXIT, refuse } from '../exit.js';
import { type Flags, readCount, readVariantFlags } from '../flags.js';
import { isScreen, print, warn } from '../terminal.js';
import type { Identity } from '../thread-protocol.js';
import { appendToLog, closeOpenLine, lockLog, readLog } from './log-file.js';
import type { LogEntry, RunKind } from './log-line.js';
import { joinLog } from './log-owner.js';
import { report } from './report.js';
import { Simulation } from './simulation.js';

const FIRST_DEAL = 32000;
const DEFAULT_COUNT = 1000;
const BAR_WIDTH = 30;
const BAR_MS = 200;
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

function hireCrew(flags: Flags, count: number): Crew {
  const { bot = 'strong', rival } = flags;
  const players = rival === undefined ? [bot] : [bot, rival];
  const maxNodes = readCount(flags, 'max-nodes');
  if (maxNodes && !players.includes('solver')) refuse('--max-nodes goes with --bot solver.');
  if (flags['same-bot'] && flags.log === undefined) refuse('--same-bot goes with --log.');
  if (flags.label?.trim() === '') refuse('--label needs a name.');
  const lanes = readCount(flags, 'concurrency', 1, MAX_CONCURRENCY) ?? 1;
  const threads = Math.min(count, readCount(flags, 'threads', 1, MAX_THREADS) ?? availableParallelism());
  const run = { variant: readVariantFlags(flags), maxNodes, isLogged: flags.log !== undefined };
  return new Crew({ players, lanes, run }, threads, readMoveTime(flags));
}

/** The players as people call them, and as a log knows them: by their code, and by any label that they were given. */
function namePlayers(identities: readonly Identity[], flags: Flags): { label: string; player: string } {
  const [first, ...rivals] = identities.map(({ name, label }) => label ?? name);
  const nodes = readCount(flags, 'max-nodes');
  const join = (names: string[]): string => names.join(' against ') + (nodes ? ` with ${nodes} nodes` : '');
  const labelled = (text: string, label?: string): string =>
    label === undefined ? text : `${text} as ${label}`;
  return {
    label: join([flags.label ?? first, ...rivals]),
    player: labelled(join(identities.map(({ code, label }) => labelled(code, label))), flags.label),
  };
}

export async function simulateCommand(_: string[], flags: Flags): Promise<number> {
  const { log } = flags;
  const count = readCount(flags, 'count') ?? DEFAULT_COUNT;
  const { seed, rules, reserves } = createGame({
    ...readVariantFlags(flags),
    seed: flags.from ?? FIRST_DEAL,
  });
  const crew = hireCrew(flags, count);
  const simulation = new Simulation(seed as string, count, flags.rival === undefined ? 1 : 2);
  let kind: RunKind;
  let ending: 'done' | 'interrupted' | 'locked out';
  let hideBar = (): void => {};
  try {
    let stop: (why: typeof ending) => void;
    const stopped = new Promise<typeof ending>((resolve) => {
      stop = resolve;
    });
    const { label, player } = namePlayers(await crew.start(), flags);
    const run = { label, rules, reserveCount: reserves.length, player };
    kind = run;
    if (log !== undefined) {
      await lockLog(log, () => stop('locked out'));
      const { owner, openLine } = await readLog(log, (entry) => simulation.resumeWith(entry));
      if (owner) kind = joinLog(log, owner, run, flags['same-bot'] ?? false);
      closeOpenLine(log, openLine);
    }

    process.on('SIGINT', () => stop('interrupted'));
    hideBar = showBar(() => simulation.gamesDone(), count);
    const onDeal = log === undefined ? () => {} : (entry: LogEntry) => appendToLog(log, entry);
    const lanes = crew.lanes().map((play) => simulation.workOn(kind, play, onDeal));
    ending = await Promise.race([Promise.all(lanes).then(() => 'done' as const), stopped]);
  } finally {
    await crew.stop();
    hideBar();
  }
  if (ending === 'locked out') refuse(`Another run has taken over ${log}, so this one stops.`);

  const total = simulation.total(kind);
  if (ending === 'interrupted') warn(`Interrupted after ${total?.games ?? 0} of ${count} deals.`);
  if (!total) return EXIT.interrupted;
  const reuse = { gamesFromLog: total.games - simulation.played, gamesContinued: simulation.continued };
  const exitCode = report(log === undefined ? total : { ...total, ...reuse }, flags);
  if (log !== undefined && !flags.json)
    print(
      `Games from the log: ${reuse.gamesFromLog}. Games that went on after a fault: ${reuse.gamesContinued} in this run, and ${simulation.everContinued.size} in all.`,
    );
  return ending === 'done' ? exitCode : EXIT.interrupted;
}
