import { type ChildProcess, fork } from 'node:child_process';
import { describeLateness } from '../../arena/async-runner.js';
import { usageError } from '../exit.js';
import { warn } from '../terminal.js';
import { describeFailure, type Failure, type GameRecord } from './game-record.js';
import { isModule } from './load-player.js';
import type { Identity, Reply, Request, Setup, Task } from './messages.js';

/** The command checks this often whether a worker has been silent for too long. */
const TICK_MS = 100;
/** When a bot has been silent for this long, the user is told what the command is waiting for. */
const SLOW_MOVE_MS = 15_000;
/** A module may take this long to load, or as long as a move if that is longer. */
const LOAD_MS = 60_000;
/** At a normal end, a worker may take this long to write its output and to run its exit handlers. */
const EXIT_MS = 15_000;
/** A worker has this much extra time to act on a time limit or on `stop`. After that it is blocked, and is killed. */
const GRACE_MS = 1500;

/**
 * - `idle`: there is no process, because none has been started or the last one died. The next game starts one.
 * - `loading`: the process is loading the bots. Games wait, and are sent once it is ready.
 * - `ready`: the process plays games.
 * - `stopping`: the process has been told to exit. Its last moves are still accepted, but no game ends any more.
 */
type State = 'idle' | 'loading' | 'ready' | 'stopping';

interface GameInFlight {
  readonly task: Task;
  readonly onMove: (action: string, draws: number) => Promise<void>;
  readonly resolve: (result: GameRecord | Failure) => void;
  readonly reject: (error: unknown) => void;
}

let hasNotedSlowBot = false;

/** The command's side of one worker process. If the process dies, its games fail, and the next game starts a new one. */
export class BotProcess {
  private state: State = 'idle';
  private child: ChildProcess | undefined;
  /** Resolves when the present process has ended, with the cause. */
  private closed: Promise<Failure> | undefined;
  private readonly games = new Map<number, GameInFlight>();
  private lastId = 0;
  /** The players that the first process loaded, as JSON. Every later process must load the same ones. */
  private identities: string | undefined;
  private onReady: ((identities: readonly Identity[]) => void) | undefined;
  /** Why the present process is ending, if it has crashed or is being killed. */
  private failure: Failure | undefined;
  /** The time since the last message. It is counted in ticks, so that a suspended run does not look like a hung bot. */
  private silentMs = 0;

  constructor(private readonly setup: Setup) {}

  /** Starts the first process, and returns its players. It rejects if they cannot be loaded. */
  start(): Promise<readonly Identity[]> {
    return new Promise((resolve, reject) => {
      this.onReady = resolve;
      this.spawn();
      this.closed?.then((failure) => reject(usageError(describeFailure(failure))));
    });
  }

  /**
   * Plays a game to its end or to a fault. If the worker dies, every game in flight resolves to the same `Failure`
   * object. After `stop`, the promise never settles.
   */
  play(task: Task, onMove: GameInFlight['onMove']): Promise<GameRecord | Failure> {
    return new Promise((resolve, reject) => {
      this.games.set(++this.lastId, { task, onMove, resolve, reject });
      if (this.state === 'idle') this.spawn();
      if (this.state === 'ready') this.send({ type: 'play', id: this.lastId, task });
    });
  }

  /** Tells the worker to exit, and waits until it has. */
  async stop(): Promise<void> {
    if (this.state === 'loading') this.child?.kill('SIGKILL');
    if (this.state === 'ready') this.send({ type: 'stop' });
    [this.state, this.silentMs] = ['stopping', 0];
    await this.closed;
  }

  private send(request: Request): void {
    if (this.child?.connected) this.child.send(request);
  }

  private spawn(): void {
    const child = fork(new URL('./worker.js', import.meta.url), {
      // Under `--inspect`, each worker needs a debugging port of its own. Port 0 picks a free one.
      execArgv: [...process.execArgv, '--inspect-port=0'],
      // In `simulate`, what a bot prints goes to standard error, so that it cannot end up in the result.
      stdio: ['inherit', this.setup.run ? process.stderr : 'inherit', 'inherit', 'ipc'],
    });
    [this.state, this.child, this.failure, this.silentMs] = ['loading', child, undefined, 0];
    const timer = setInterval(() => this.tick(), TICK_MS);
    // Any other error is a message that could not be sent to a dying process, and `close` will report that death.
    child.on('error', ({ message }) => {
      if (!child.pid) this.failure = { message: `Cannot start a worker: ${message}. Try fewer --threads.` };
    });
    child.on('message', (reply: Reply) => this.receive(reply));
    // `close` comes after every message that the process sent.
    this.closed = new Promise((resolve) => {
      child.on('close', (code, signal) => {
        clearInterval(timer);
        const message = signal
          ? `${signal} ended the bot's process.`
          : `The bot ended its process, with code ${code}.`;
        this.failure ??= { message };
        resolve(this.failure);
        if (this.state === 'stopping') return;
        this.state = 'idle';
        for (const game of this.games.values()) game.resolve(this.failure);
        this.games.clear();
      });
    });
    this.send({ type: 'load', setup: this.setup, commandPid: process.pid });
  }

  private receive(reply: Reply): void {
    this.silentMs = 0;
    if (reply.type === 'crash') this.failure ??= reply.failure;
    if (reply.type === 'ready' && this.state === 'loading') this.becomeReady(reply.identities);
    if (reply.type === 'move') {
      const { onMove, reject } = this.games.get(reply.id) as GameInFlight;
      onMove(reply.action, reply.draws).then(() => this.setup.run || this.send({ type: 'next' }), reject);
    }
    if (reply.type === 'end' && this.state === 'ready') {
      this.games.get(reply.id)?.resolve(reply.game);
      this.games.delete(reply.id);
    }
  }

  private becomeReady(identities: readonly Identity[]): void {
    this.state = 'ready';
    this.identities ??= JSON.stringify(identities);
    this.onReady?.(identities);
    for (const [id, { task, reject }] of this.games) {
      if (this.identities === JSON.stringify(identities)) this.send({ type: 'play', id, task });
      else reject(usageError('The bot or its label changed during the run, so the run stops here.'));
    }
  }

  /** How long the worker may be silent now. A built-in bot and the solver may take any time. */
  private silenceLimit(): number {
    const { players, moveMs } = this.setup;
    if (this.state === 'loading') return Math.max(LOAD_MS, moveMs);
    if (this.state === 'stopping') return this.games.size > 0 ? 0 : EXIT_MS;
    const isThinking = [...this.games.values()].some(({ task }) => isModule(players[task.player]));
    return isThinking ? moveMs : Number.POSITIVE_INFINITY;
  }

  /** Kills a worker that is blocked. One that is not blocked answers within the time limit, if only with a fault. */
  private tick(): void {
    const limitMs = this.silenceLimit();
    this.silentMs = Number.isFinite(limitMs) ? this.silentMs + TICK_MS : 0;
    if (this.silentMs === SLOW_MOVE_MS && !hasNotedSlowBot) {
      hasNotedSlowBot = true;
      warn(`The bot is slow to answer. It will be stopped after ${limitMs / 1000} s; see --move-time-ms.`);
    }
    if (this.silentMs < limitMs + GRACE_MS) return;
    this.failure ??= { message: describeLateness(limitMs) };
    this.child?.kill('SIGKILL');
  }
}
