import { type ChildProcess, fork } from 'node:child_process';
import { setTimeout as wait } from 'node:timers/promises';
import { refuse } from '../exit.js';
import { type Flags, readCount } from '../flags.js';
import { warn } from '../terminal.js';
import { describeFailure, type EndedGame, type Failure, faultedGame } from './ended-game.js';
import { isModule } from './load-player.js';
import {
  type Identity,
  lateness,
  positionOf,
  type Reply,
  type Setup,
  type Task,
  TICK_MS,
} from './messages.js';

/** A language model may think for minutes, so the default stops only a bot that has surely hung. */
const DEFAULT_MOVE_MS = 300_000;
/** After this long, the user is told why nothing moves. */
const SLOW_MOVE_MS = 15_000;
/** A module may take this long to load, or as long as a move if that is more. */
const LOAD_MS = 60_000;
/** A worker has this long to act on a time limit or a stop, and so to cancel its requests. */
const GRACE_MS = 200;

export function readMoveTime(flags: Flags): number {
  return readCount(flags, 'move-time-ms') ?? DEFAULT_MOVE_MS;
}

const HAS_GROUPS = process.platform !== 'win32';

/** A worker leads a process group, so that any program that its bot has started ends with it. */
function endAll({ pid = Number.NaN }: ChildProcess): void {
  try {
    process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // They have all ended.
  }
}

let hasNotedSlowBot = false;

/** Once in a run is enough, since a slow bot is slow at every move. */
function noteSlowBot(limitMs: number): void {
  if (hasNotedSlowBot) return;
  hasNotedSlowBot = true;
  warn(
    `The bot has given no answer for ${SLOW_MOVE_MS / 1000} s. It will be stopped after ${limitMs / 1000} s; --move-time-ms sets another limit.`,
  );
}

/** A worker, as the command sees it. It keeps each task up to date, and starts the worker anew if that fails. */
export class BotProcess {
  private readonly inFlight = new Map<number, { task: Task; resolve: (game: EndedGame | null) => void }>();
  private lastId = 0;
  private child: ChildProcess | undefined;
  private loading: Promise<readonly Identity[]> | null = null;
  private identities: string | undefined;
  /** After a failure, each game that was in flight makes one move alone. This resolves when all have. */
  private trials: Promise<unknown> = Promise.resolve();
  private lastFailure = '';
  private isStopped = false;

  constructor(private readonly setup: Setup) {}

  /** Loads the bots, unless they are loaded, and says who they are. */
  start(): Promise<readonly Identity[]> {
    if (this.isStopped) return new Promise(() => {});
    this.loading ??= this.load().then(
      (identities) => {
        this.identities ??= JSON.stringify(identities);
        if (this.identities === JSON.stringify(identities)) return identities;
        return refuse('The bot or its label changed during the run, so the run stops here.');
      },
      (failure) => refuse(describeFailure(failure)),
    );
    return this.loading;
  }

  /** Gets a game to its end, or to a fault that is its own. */
  async finish(task: Task): Promise<EndedGame> {
    await this.trials;
    const game = await this.ask(task, false);
    if (game) return game;
    const trial = this.trials.then(() => this.ask(task, true));
    this.trials = trial;
    return (await trial) ?? this.finish(task);
  }

  /** Gives `null` if the game goes on: after its one move, or after a failure that may be another game's. */
  async ask(task: Task, isOneMove: boolean): Promise<EndedGame | null> {
    await this.start();
    return new Promise((resolve) => {
      this.inFlight.set(++this.lastId, { task, resolve });
      this.child?.send({ id: this.lastId, task, isOneMove });
    });
  }

  /** Ends the worker, once its last moves have come in. No task is answered after this. */
  async stop(): Promise<void> {
    this.isStopped = true;
    const { child } = this;
    if (!child) return;
    const closed = new Promise((resolve) => child.once('close', resolve));
    if (this.inFlight.size > 0) {
      child.send('stop');
      await wait(GRACE_MS);
    }
    endAll(child);
    await closed;
  }

  private load(): Promise<readonly Identity[]> {
    const { run, players, moveMs } = this.setup;
    // What a bot prints must not end up in a run's result.
    const stdout = run ? process.stderr : process.stdout;
    const child = fork(new URL('./worker.js', import.meta.url), {
      detached: HAS_GROUPS,
      stdio: ['ignore', stdout, 'inherit', 'ipc'],
    });
    this.child = child;
    // A message to a worker that has just ended is no further failure.
    child.on('error', () => {});
    child.send(this.setup);

    let failure: Failure | undefined;
    let [isLoaded, silentMs, idleMs] = [false, 0, 0];
    // A worker gives up late moves by itself. So it is silent only if a bot blocks it.
    const timer = setInterval(() => {
      const isThinking = [...this.inFlight.values()].some(({ task }) => isModule(players[task.player]));
      const limitMs = isLoaded ? moveMs : Math.max(LOAD_MS, moveMs);
      [silentMs, idleMs] = isThinking || !isLoaded ? [silentMs + TICK_MS, idleMs + TICK_MS] : [0, 0];
      if (isThinking && idleMs === SLOW_MOVE_MS) noteSlowBot(moveMs);
      if (silentMs < limitMs + GRACE_MS) return;
      failure ??= { message: lateness(limitMs) };
      endAll(child);
    }, TICK_MS);

    return new Promise((resolve, reject) => {
      child.on('message', (reply: Reply) => {
        silentMs = 0;
        if (reply.type === 'crash') failure ??= reply.failure;
        if (reply.type === 'move' || reply.type === 'end') {
          idleMs = 0;
          this.take(reply);
        }
        if (reply.type === 'ready') {
          isLoaded = true;
          resolve(reply.identities);
        }
      });
      // This comes after every message that the worker sent.
      child.on('close', (code, signal) => {
        clearInterval(timer);
        endAll(child);
        [this.child, this.loading] = [undefined, null];
        if (this.isStopped) return;
        failure ??= { message: `The bot ended its process, with ${signal ?? `exit code ${code}`}.` };
        if (isLoaded) this.blame(failure);
        else reject(failure);
      });
    });
  }

  private take(reply: Extract<Reply, { id: number }>): void {
    const asked = this.inFlight.get(reply.id);
    if (asked && reply.type === 'move') {
      asked.task.actions += ` ${reply.action}`;
      asked.task.draws = reply.draws;
    } else if (reply.type === 'end' && !this.isStopped) {
      this.inFlight.delete(reply.id);
      asked?.resolve(reply.game);
    }
  }

  /** Only a game that had the worker to itself is surely to blame for its failure. */
  private blame(failure: Failure): void {
    const isAlone = this.inFlight.size === 1;
    if (!isAlone && failure.message !== this.lastFailure)
      warn(
        `A worker failed, so its games each make a move one at a time. The cause: ${describeFailure(failure)}`,
      );
    this.lastFailure = failure.message;
    for (const { task, resolve } of this.inFlight.values())
      resolve(isAlone ? faultedGame(positionOf(task), failure, task.draws + 1) : null);
    this.inFlight.clear();
  }
}
