// The thread that bots run on, so that one which loops can be stopped.

import { parentPort, workerData } from 'node:worker_threads';
import type { AsyncBot, AsyncPlayer, StoppableBot } from '../bots.js';
import {
  type Action,
  applyAction,
  formatActions,
  legalActions,
  loadGame,
  playerView,
  type Random,
  seededRandom,
} from '../index.js';
import { describeError } from './exit.js';
import { playTask } from './play-task.js';
import { type Loaded, loadPlayer } from './players.js';
import {
  type Answer,
  type Job,
  Pulse,
  pulseOf,
  type Reply,
  type Request,
  type Task,
} from './thread-protocol.js';

const { job, memory } = workerData as { job: Job; memory: SharedArrayBuffer };
const reply = (message: Reply): void => parentPort?.postMessage(message);

// A thread's own streams hold text back until it is idle, and lose it if it is stopped. A message leaves at once.
for (const stream of ['stdout', 'stderr'] as const) {
  process[stream]._writev = (parts, done) => {
    for (const { chunk, encoding } of parts)
      reply({ type: 'printed', stream, chunk: Uint8Array.from(Buffer.from(chunk, encoding)) });
    done();
  };
}

/** By lane: gives up the move in flight. */
const stoppers: ((reason: Error) => void)[] = [];

/** The bot as a function whose moves are noted in its lane's pulse, and can be given up. */
function watched(bot: AsyncBot | StoppableBot, lane: number): AsyncBot {
  const pulse = pulseOf(memory, lane);
  const parts = (action: Action): string =>
    action?.type === 'moveToFoundation' ? `${action.from} ${action.to}` : action?.type;
  return async (view, random) => {
    pulse[Pulse.Beat]++;
    try {
      const action = await new Promise<Action>((resolve, reject) => {
        const aborter = new AbortController();
        stoppers[lane] = (reason) => {
          reject(reason);
          aborter.abort(reason);
        };
        const answer =
          typeof bot === 'function' ? bot(view, random) : bot.act(view, { random, signal: aborter.signal });
        Promise.resolve(answer).then(resolve, reject);
      });
      const place = legalActions(view).map(parts).indexOf(parts(action));
      if (place >= 0) pulse[Pulse.Moves + pulse[Pulse.MoveCount]++] = place;
      return action;
    } finally {
      pulse[Pulse.Beat]++;
    }
  };
}

const players: Loaded[] = [];
for (const name of job.players) players.push(await loadPlayer(name, job));

function playerIn(seat: number, lane: number): AsyncPlayer {
  const { player } = players[seat];
  return typeof player !== 'function' && 'solve' in player ? player : watched(player, lane);
}

let random: Random | undefined;

async function carryOut(task: Task, lane: number): Promise<Answer> {
  if ('deal' in task) return { game: await playTask(playerIn(task.seat, lane), task, job) };
  const game = loadGame(task.save);
  // The arena's numbers for this deal, so that a game from `simulate` plays the same here.
  random ??= seededRandom(game.seed ?? 0);
  try {
    const action = await (playerIn(0, lane) as AsyncBot)(playerView(game), random);
    applyAction(game, action);
    return { move: formatActions([action]) };
  } catch (error) {
    return { failure: describeError(error) };
  }
}

parentPort?.on('message', async (request: Request) => {
  const { lane } = request;
  if ('task' in request) reply({ type: 'answer', lane, answer: await carryOut(request.task, lane) });
  else if (pulseOf(memory, lane)[Pulse.Beat] === request.beat) stoppers[lane](new Error(request.why));
});
reply({ type: 'ready', identities: players.map(({ identity }) => identity) });
