// The process that bots play in, so that one which loops, blocks or crashes can be stopped. It posts each move.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { isPromise } from '../../base/input.js';
import type { AsyncBot, StoppableBot } from '../../bots.js';
import {
  type Action,
  applyAction,
  formatActions,
  gameStatus,
  type PlayerView,
  playerView,
  type Random,
  seededRandom,
} from '../../index.js';
import { solve } from '../../solver.js';
import { type EndedGame, endedGame, failureOf, faultedGame } from './ended-game.js';
import { isModule, type Loaded, loadPlayer } from './load-player.js';
import {
  lateness,
  positionOf,
  type Reply,
  type Request,
  type Setup,
  type Task,
  TICK_MS,
} from './messages.js';

const OUTCOMES = { winnable: 'won', unwinnable: 'lost', unknown: 'undecided' } as const;

/** A message has left once this resolves, even if the bot then hangs. If it cannot leave, the command is gone. */
function post(reply: Reply): Promise<void> {
  return new Promise((resolve) =>
    process.send?.(reply, (error: unknown) => (error ? process.exit() : resolve())),
  );
}

/** A bot that loops would never notice that the command was killed, so a thread then ends the process group. */
function endWithCommand(): void {
  const code = `setInterval(() => process.ppid === ${process.ppid} || process.kill(0, 'SIGKILL'), 200)`;
  new Worker(code, { eval: true, env: {}, execArgv: [] }).unref();
}

/** The moves that bots are waiting on. */
const awaited = new Set<{ ms: number; readonly giveUp: (reason: Error) => void }>();

function ask(bot: AsyncBot | StoppableBot, view: PlayerView, random: Random): Action | Promise<Action> {
  const aborter = typeof bot === 'function' ? null : new AbortController();
  const answer =
    typeof bot === 'function'
      ? bot(view, random)
      : bot.act(view, { random, signal: aborter?.signal as AbortSignal });
  if (!isPromise(answer)) return answer;
  const move = { ms: 0, giveUp(_: Error): void {} };
  awaited.add(move);
  return new Promise<Action>((resolve, reject) => {
    move.giveUp = (reason) => {
      reject(reason);
      aborter?.abort(reason);
    };
    answer.then(resolve, reject);
  }).finally(() => awaited.delete(move));
}

async function play(id: number, task: Task, isOneMove: boolean): Promise<EndedGame | null> {
  const { bot, identity } = players[task.player];
  // A built-in bot's moves cost nothing to make again.
  const postsMoves = isOneMove || isModule(identity.name);
  let game = positionOf(task);
  if (!bot) return { outcome: OUTCOMES[solve(game, { maxNodes: setup.run?.maxNodes }).verdict] };

  // The arena's numbers for this deal, from where the bot had got to.
  const numbers = seededRandom(game.seed ?? 0);
  let draws = 0;
  const random = (): number => {
    draws++;
    return numbers();
  };
  while (draws < task.draws) random();

  while (gameStatus(game) === 'playing') {
    try {
      const answer = ask(bot, playerView(game), random);
      const action = isPromise(answer) ? await answer : answer;
      game = applyAction(game, action);
      if (postsMoves) await post({ type: 'move', id, action: formatActions([action]), draws });
    } catch (error) {
      return faultedGame(game, failureOf(error), draws);
    }
    if (isOneMove) return null;
  }
  return endedGame(game, setup.run?.isLogged ?? false);
}

// A signal may be sent to every process of a service, but it is for the command to say when a worker ends.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
process.on('disconnect', () => process.exit());
process.on('uncaughtException', async (error) => {
  await post({ type: 'crash', failure: failureOf(error) });
  process.exit();
});

const [setup] = (await once(process, 'message')) as [Setup];
if (setup.players.some(isModule)) endWithCommand();
const players: Loaded[] = [];
try {
  for (const name of setup.players) players.push(await loadPlayer(name, setup));
} catch (error) {
  await post({ type: 'crash', failure: { message: (error as Error).message } });
  process.exit();
}

process.on('message', async (request: Request) => {
  if (request === 'stop') {
    for (const { giveUp } of awaited) giveUp(new Error('The command has stopped.'));
  } else {
    post({ type: 'end', id: request.id, game: await play(request.id, request.task, request.isOneMove) });
  }
});
setInterval(() => {
  post({ type: 'alive' });
  for (const move of awaited) {
    move.ms += TICK_MS;
    if (move.ms > setup.moveMs) move.giveUp(new Error(lateness(setup.moveMs)));
  }
}, TICK_MS);
post({ type: 'ready', identities: players.map(({ identity }) => identity) });
