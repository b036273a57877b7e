import { type ChildProcess, fork } from 'node:child_process';
import { describeLateness } from '../../arena/async-runner.js';
import { usageError } from '../exit.js';
import { warn } from '../terminal.js';
import { describeFailure, type Failure, type GameRecord } from './game-record.js';
import { isModule } from './load-player.js';
import type { Identity, Reply, Request, Setup, Task } from './messages.js';

/** The command checks this often whether a worker has been silent for too long. */
const TICK_MS = 100;
/** If a bot is silent for this long, the command prints a note that it is waiting for the bot. */
const SLOW_MOVE_MS = 15_000;
/** The time limit for loading a bot's module. If the time limit for a move is longer, that applies instead. */
const LOAD_MS = 60_000;
/** The time that a worker is given at the end of a run, to flush its output and run its exit handlers. */
const EXIT_MS = 15_000;
/** A grace period. A worker is killed once it has sent no message for `silenceLimit()` plus this long. */
const GRACE_MS = 1500;

/**
 * The state of a worker process:
 *
 * - `idle`: there is no process, because none has been started or the last one died. The next game starts one.
 * - `loading`: the process is loading the bots. Games wait, and are sent once it is ready.
 * - `ready`: the process is playing games.
 * - `stopping`: the process has been told to exit. Its last moves are still recorded, but its results are ignored.
 */
type State = 'idle' | 'loading' | 'ready' | 'stopping';

interface GameInFlight {
  readonly task: Task;
  readonly onMove: (action: string, draws: number) => Promise<void>;
  readonly resolve: (result: GameRecord | Failure) => void;
  readonly reject: (error: unknown) => void;
}

let hasNotedSlowBot = false;

/**
 * Manages one worker process from the main process. If the worker dies, its games fail, and the next game starts a new
 * worker.
 */
export class BotProcess {
  private state: State = 'idle';
  private child: ChildProcess | undefined;
  /** Resolves when the current process has ended. Its value says why the process ended. */
  private closed: Promise<Failure> | undefined;
  private readonly games = new Map<number, GameInFlight>();
  private lastId = 0;
  /** The identities of the bots that the first process loaded, as JSON. A restarted process must load the same bots. */
  private identities: string | undefined;
  private onReady: ((identities: readonly Identity[]) => void) | undefined;
  /** Why the current process is ending, if it has crashed or is being killed. */
  private failure: Failure | undefined;
  /**
   * The time since the worker's last message. It is counted in timer ticks, not read from the clock, so that time spent
   * suspended (Ctrl-Z) does not count.
   */
  private silentMs = 0;

  constructor(private readonly setup: Setup) {}

  /** Starts the first process, and resolves to the identities of its bots. Rejects if the bots cannot be loaded. */
  start(): Promise<readonly Identity[]> {
    return new Promise((resolve, reject) => {
      this.onReady = resolve;
      this.spawn();
      this.closed?.then((failure) => reject(usageError(describeFailure(failure))));
    });
  }

  /**
   * Plays a game until it ends or the bot fails. If the worker dies, all its unfinished games resolve to the same
   * `Failure` object. If `stop` is called before the game ends, the promise never settles.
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
    // Handle only a failure to start. Any other error means that the process is dying, which the `close` event reports.
    child.on('error', ({ message }) => {
      if (!child.pid) this.failure = { message: `Cannot start a worker: ${message}. Try fewer --threads.` };
    });
    child.on('message', (reply: Reply) => this.receive(reply));
    // Wait for `close` rather than `exit`, because `close` fires only after all the process's messages have arrived.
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

  /**
   * How long the worker may go without sending a message. There is no limit while only built-in bots or the solver are
   * playing.
   */
  private silenceLimit(): number {
    const { players, moveMs } = this.setup;
    if (this.state === 'loading') return Math.max(LOAD_MS, moveMs);
    if (this.state === 'stopping') return this.games.size > 0 ? 0 : EXIT_MS;
    const isThinking = [...this.games.values()].some(({ task }) => isModule(players[task.player]));
    return isThinking ? moveMs : Number.POSITIVE_INFINITY;
  }

  /**
   * Kills the worker if it has sent no message for too long. Normally the worker enforces the time limit on a move
   * itself, and sends a message when the limit passes. It cannot do that if its event loop is blocked, for example by
   * an infinite loop in the bot.
   */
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
