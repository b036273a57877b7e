// The process that bots play in, so that one which loops, blocks or crashes can be stopped. It posts each move.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { askInTime, questionFor } from '../../arena/asking.js';
import { outcomeOf } from '../../arena/game-report.js';
import {
  type Action,
  applyAction,
  formatActions,
  gameStatus,
  playerView,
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

/** For each move that is awaited: how to give it up, and how long it has taken. */
const stoppers = new Set<(reason: unknown) => void>();
const waitedMs = new WeakMap<object, number>();

async function play(id: number, task: Task, isOneMove: boolean): Promise<EndedGame | null> {
  const { bot, identity } = players[task.player];
  // A built-in bot's moves cost nothing to make again.
  const postsMoves = isOneMove || isModule(identity.name);
  let game = positionOf(task);
  if (!bot) return { outcome: outcomeOf(solve(game, { maxNodes: setup.run?.maxNodes })) };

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
      const question = questionFor(bot, playerView(game), random);
      const action = (await askInTime(question, Number.POSITIVE_INFINITY, stoppers)) as Action;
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
    for (const giveUp of stoppers) giveUp(new Error('The command has stopped.'));
  } else {
    post({ type: 'end', id: request.id, game: await play(request.id, request.task, request.isOneMove) });
  }
});
setInterval(() => {
  post({ type: 'alive' });
  for (const giveUp of stoppers) {
    const ms = (waitedMs.get(giveUp) ?? 0) + TICK_MS;
    waitedMs.set(giveUp, ms);
    if (ms > setup.moveMs) giveUp(new Error(lateness(setup.moveMs)));
  }
}, TICK_MS);
post({ type: 'ready', identities: players.map(({ identity }) => identity) });
