// The process in which bots play. It is separate from the command, so that the command survives a bot that loops,
// blocks or crashes. It reports each move of the user's bot, so that a game can continue after the worker has died.

import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { AsyncRunner } from '../../arena/async-runner.js';
import { playGame } from '../../arena/play-game.js';
import { type Action, formatActions, seededRandom } from '../../index.js';
import { type Failure, failureOf, recordOf } from './game-record.js';
import { isModule, type LoadedPlayer, loadPlayer } from './load-player.js';
import { positionOf, type Reply, type Request, type Setup, type Task } from './messages.js';

/** After a `stop` message, the worker exits within this time, even if the bot still has open timers or connections. */
const LINGER_MS = 1000;

const runner = new AsyncRunner();
const players: LoadedPlayer[] = [];
let setup: Setup;

/**
 * Sends a message to the main process, and resolves once it is sent. If sending fails, the main process is gone, so
 * this exits.
 */
function post(reply: Reply): Promise<void> {
  return new Promise((resolve) =>
    process.send?.(reply, (error: unknown) => (error ? process.exit() : resolve())),
  );
}

/** Waits until standard output and standard error are flushed, and then exits. */
async function flushAndExit(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) await new Promise((done) => stream.write('', done));
  process.exit();
}

async function crash(failure: Failure): Promise<void> {
  runner.stop(new Error('The worker has crashed.'));
  await post({ type: 'crash', failure });
  await flushAndExit();
}

async function load(commandPid: number): Promise<void> {
  // A watchdog kills this worker if the parent process dies. The watchdog runs in its own thread, so that it works even
  // if the bot blocks the main thread with an infinite loop.
  const watchdog = `setInterval(() => process.ppid === ${commandPid} || process.kill(process.pid, 'SIGKILL'), 200)`;
  new Worker(watchdog, { eval: true, env: {}, execArgv: [] }).unref();
  for (const name of setup.players) players.push(await loadPlayer(name, setup));
  await post({ type: 'ready', identities: players.map(({ name, code }) => ({ name, code })) });
}

async function play(id: number, task: Task): Promise<void> {
  const start = positionOf(task);

  // Use the same random sequence as `runArena`, and skip the numbers that the bot used before the game was interrupted.
  const numbers = seededRandom(start.seed ?? 0);
  let draws = 0;
  const random = (): number => {
    draws++;
    return numbers();
  };
  while (draws < (task.draws ?? 0)) random();

  const postMove = async (action: Action): Promise<void> => {
    // What the game waits for after a move depends on the command:
    // - `simulate`: one turn of the event loop, so that a `stop` message can arrive.
    // - `play --bot`: the `next` message, which the main process sends once it has shown the move.
    const mayContinue = setup.run ? nextTurn() : once(process, 'message');
    await post({ type: 'move', id, action: formatActions([action]), draws });
    await mayContinue;
  };
  // Only the user's own bot has a time limit. In `simulate`, it is also the only bot whose moves are sent to the main
  // process. The moves let an interrupted game continue, but a built-in bot's game is cheap to play again instead.
  const isOwn = isModule(setup.players[task.player]);
  let where: string | undefined;
  const game = playGame(players[task.player].player, start, random);
  const ending = await runner.play(game, isOwn ? setup.moveMs : undefined, {
    onMove: isOwn || !setup.run ? postMove : undefined,
    onError: (error) => {
      where = failureOf(error).where;
    },
  });
  if (ending) await post({ type: 'end', id, game: recordOf(ending, setup.run?.isLogged, where) });
}

/**
 * Cancels all games. The process then exits when the bot's pending timers and connections have ended, or after
 * `LINGER_MS` at the latest.
 */
function stop(): void {
  runner.stop(new Error('The command has stopped.'));
  process.channel?.unref();
  setTimeout(flushAndExit, LINGER_MS).unref();
}

// Ignore these signals, which reach the whole process group. The main process handles them, and sends us `stop`.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
process.on('disconnect', () => process.exit());
process.on('uncaughtException', (error) => crash(failureOf(error)));
process.on('message', (request: Request) => {
  if (request.type === 'play') play(request.id, request.task);
  if (request.type === 'stop') stop();
  if (request.type === 'load') {
    setup = request.setup;
    load(request.commandPid).catch(({ message }) => crash({ message }));
  }
});
