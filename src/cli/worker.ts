// The thread that bots run on, so that one which loops can be stopped.

import { parentPort, workerData } from 'node:worker_threads';
import {
  type AsyncBot,
  type AsyncPlayer,
  type GameReport,
  runArenaAsync,
  type StoppableBot,
} from '../bots.js';
import {
  type Action,
  applyAction,
  formatActions,
  formatShareCode,
  legalActions,
  loadGame,
  type PlayerView,
  playerView,
  progress,
  type Random,
  seededRandom,
} from '../index.js';
import { solve } from '../solver.js';
import type { LogEntry, LoggedGame } from './log-line.js';
import { loadBot } from './players.js';
import { type Job, Pulse, type Reply, type Request, STOP, type Stall } from './thread-protocol.js';

const { job, pulse } = workerData as { job: Job; pulse: Int32Array };
const reply = (message: Reply): void => parentPort?.postMessage(message);

// A thread's own streams hold text back until it is idle, and lose it if it is stopped. A message leaves at once.
for (const stream of ['stdout', 'stderr'] as const) {
  process[stream]._writev = (parts, done) => {
    for (const { chunk, encoding } of parts)
      reply({ type: 'printed', stream, chunk: Uint8Array.from(Buffer.from(chunk, encoding)) });
    done();
  };
}

/** Aborts the move in flight. */
let stopper = new AbortController();

async function think(bot: AsyncBot | StoppableBot, view: PlayerView, random: Random): Promise<Action> {
  try {
    if (typeof bot === 'function') return await bot(view, random);
    stopper = new AbortController();
    return await bot.act(view, { random, signal: stopper.signal });
  } finally {
    // An answer after the word to stop comes too late. The thread stands still, in this position, until it is ended.
    if (pulse[Pulse.IsStopped]) await new Promise(() => {});
  }
}

/** The bot, with its moves noted in the pulse. */
function watched(bot: AsyncBot | StoppableBot, seat: number): AsyncBot {
  return async (view, random) => {
    const { steps } = progress(view);
    pulse[Pulse.Seat] = seat;
    pulse[Pulse.MoveCount] = steps;
    pulse[Pulse.Beats]++;
    pulse[Pulse.IsThinking] = 1;
    try {
      const action = await think(bot, view, random);
      const parts = (each: Action): string =>
        each?.type === 'moveToFoundation' ? `${each.from} ${each.to}` : each?.type;
      pulse[Pulse.Moves + steps] = legalActions(view).map(parts).indexOf(parts(action));
      return action;
    } finally {
      pulse[Pulse.IsThinking] = 0;
    }
  };
}

/** Plays a stalled game again without its bot, so that the arena reports the fault in its true position. */
function replaying({ moves, cause }: Stall): AsyncBot {
  return (view) => {
    const { steps } = progress(view);
    if (steps === moves.length) throw new Error(cause);
    return legalActions(view)[moves[steps]];
  };
}

const players: AsyncPlayer[] = [];
for (const [seat, name] of job.players.entries()) {
  const isSolver = name === 'solver' && job.label !== undefined;
  players.push(
    isSolver
      ? { solve: (state) => solve(state, { maxNodes: job.maxNodes }) }
      : watched(await loadBot(name), seat),
  );
}

function loggedGame({ outcome, cardsPlayed, state, fault }: GameReport): LoggedGame {
  if (!state || cardsPlayed === undefined) return { outcome };
  if (fault)
    return {
      outcome,
      cardsPlayed,
      shareCode: formatShareCode(state),
      fault: { step: fault.step, message: fault.message },
    };
  return { outcome, cardsPlayed, ...(job.isLogged && { shareCode: formatShareCode(state) }) };
}

function sendGame(report: GameReport, rival?: GameReport): void {
  const { label, rules, reserveCount, deal } = report as Required<GameReport>;
  const entry: LogEntry = {
    label,
    rules,
    reserveCount,
    deal,
    ...loggedGame(report),
    ...(rival && { rival: loggedGame(rival) }),
  };
  reply({ type: 'game', entry });
}

let random: Random | undefined;
parentPort?.on('message', async (request: Request | typeof STOP) => {
  if (request === STOP) return stopper.abort(new Error('The command has stopped waiting for this move.'));
  if ('save' in request) {
    const game = loadGame(request.save);
    // The arena's numbers for this deal, so that a game from `simulate` plays the same here.
    random ??= seededRandom(game.seed ?? 0);
    const action = await (players[0] as AsyncBot)(playerView(game), random);
    applyAction(game, action);
    return reply({ type: 'move', notation: formatActions([action]) });
  }
  const { variant, label } = job;
  for (const [index, deal] of request.deals.entries()) {
    const stalls = index === 0 ? request.stalls : [];
    const [player, rival] = players.map((each, seat) => (stalls[seat] ? replaying(stalls[seat]) : each));
    await runArenaAsync(player, { ...variant, from: deal, count: 1, label, rival, onGame: sendGame });
  }
});
reply({ type: 'ready' });
