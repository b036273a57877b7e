// The thread that bots run on, so that one which loops can be stopped.
import { parentPort, workerData } from 'node:worker_threads';
import { type AsyncBot, type AsyncPlayer, runArenaAsync } from '../bots/index.js';
import {
  type Action,
  applyAction,
  formatActions,
  legalActions,
  loadGame,
  playerView,
  progress,
  type Random,
  seededRandom,
} from '../index.js';
import { solve } from '../solver/index.js';
import { loadBot } from './players.js';
import { type Job, Pulse, type Reply, type Request, type Stall } from './thread-protocol.js';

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

/** The bot, with its moves noted in the pulse. */
function watched(bot: AsyncBot, seat: number): AsyncBot {
  return async (view, random) => {
    const { steps } = progress(view);
    pulse[Pulse.Seat] = seat;
    pulse[Pulse.MoveCount] = steps;
    pulse[Pulse.Beats]++;
    pulse[Pulse.IsThinking] = 1;
    try {
      const action = await bot(view, random);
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

let random: Random | undefined;
parentPort?.on('message', async (request: Request) => {
  if ('save' in request) {
    const game = loadGame(request.save);
    // The arena's numbers for this deal, so that a game from `simulate` plays the same here.
    random ??= seededRandom(game.seed ?? 0);
    const action = await (players[0] as AsyncBot)(playerView(game), random);
    applyAction(game, action);
    return reply({ type: 'move', notation: formatActions([action]) });
  }
  const { variant, from, label } = job;
  for (let index = 0; index < request.count; index++) {
    const stalls = index === 0 ? request.stalls : [];
    const [player, rival] = players.map((each, seat) => (stalls[seat] ? replaying(stalls[seat]) : each));
    reply({
      type: 'result',
      result: await runArenaAsync(player, {
        ...variant,
        from,
        label,
        rival,
        skip: request.skip + index,
        count: 1,
      }),
    });
  }
});
reply({ type: 'ready' });
