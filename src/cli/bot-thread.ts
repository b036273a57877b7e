import { setTimeout as wait } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { isMistake, refuse } from './exit.js';
import { type Flags, readCount } from './flags.js';
import { warn } from './terminal.js';
import { type Job, Pulse, type Reply, type Request, STOP, type Stall } from './thread-protocol.js';

/** A language model may think for minutes, so the default stops only a bot that has surely hung. */
const DEFAULT_MOVE_MS = 300_000;
/** After this long, the user is told why nothing moves. */
const SLOW_MOVE_MS = 15_000;
/** A module may take this long to load, or as long as a move if that is more. */
const LOAD_MS = 60_000;
const CHECK_MS = 50;
const GRACE_MS = 200;

export function readMoveTime(flags: Flags): number {
  return readCount(flags, 'move-time-ms') ?? DEFAULT_MOVE_MS;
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

/** A thread with bots on it. If one of them hangs or ends the thread, the next request gets a new one. */
export class BotThread {
  private readonly job: Job;
  private readonly moveMs: number;
  /** Whether what a bot prints to standard output may go there. Otherwise it goes to standard error. */
  private readonly mayPrint: boolean;
  private readonly pulse = new Int32Array(new SharedArrayBuffer(Pulse.Size * Int32Array.BYTES_PER_ELEMENT));
  private worker: Worker | null = null;
  private listener: { reply(reply: Reply): void; fail(error: unknown): void } | null = null;

  constructor(job: Job, moveMs: number, mayPrint: boolean) {
    this.job = job;
    this.moveMs = moveMs;
    this.mayPrint = mayPrint;
  }

  /** Loads the bots, unless they are loaded. */
  async start(): Promise<void> {
    if (this.worker) return;
    this.pulse.fill(0);
    const worker = new Worker(new URL('./worker.js', import.meta.url), {
      workerData: { job: this.job, pulse: this.pulse },
    });
    this.worker = worker;
    worker.on('message', (reply: Reply) => {
      if (reply.type === 'printed') process[this.mayPrint ? reply.stream : 'stderr'].write(reply.chunk);
      else this.listener?.reply(reply);
    });
    // An error is followed by the exit, before which every message that the thread sent is delivered.
    let cause: unknown = 'The bot ended its thread.';
    worker.on('error', (error) => {
      cause = error;
    });
    worker.on('exit', () => {
      this.worker = null;
      this.listener?.fail(cause);
    });
    const failure = await this.listen(
      () => true,
      () => true,
      Math.max(LOAD_MS, this.moveMs),
    );
    if (failure)
      refuse(
        isMistake(failure.cause) ? failure.cause.message : `Cannot load the bot: ${describe(failure.cause)}`,
      );
  }

  /** Hands the replies to `isLast` until it returns true. If a bot stops them coming, it gives that stall. */
  async ask(request: Request, isLast: (reply: Reply) => boolean): Promise<(Stall & { seat: number }) | null> {
    await this.start();
    const { pulse } = this;
    this.worker?.postMessage(request);
    const failure = await this.listen(isLast, () => pulse[Pulse.IsThinking] === 1, this.moveMs);
    if (!failure) return null;
    // Between moves, an error can only be one of ours, such as a bad option.
    if (!pulse[Pulse.IsThinking] && !('save' in request) && isMistake(failure.cause)) throw failure.cause;
    const moves = [...pulse.subarray(Pulse.Moves, Pulse.Moves + pulse[Pulse.MoveCount])];
    return { seat: pulse[Pulse.Seat], moves, cause: describe(failure.cause) };
  }

  /** Ends the thread, and with it any timer that a bot has left open. */
  async stop(): Promise<void> {
    const { worker } = this;
    // A bot that is thinking gets a moment to cancel its request. One that holds the thread never hears of it.
    if (worker && this.pulse[Pulse.IsThinking]) {
      this.pulse[Pulse.IsStopped] = 1;
      worker.postMessage(STOP);
      await wait(GRACE_MS);
    }
    await worker?.terminate();
  }

  private listen(
    isLast: (reply: Reply) => boolean,
    isTimed: () => boolean,
    limitMs: number,
  ): Promise<{ cause: unknown } | null> {
    return new Promise((resolve, reject) => {
      let [beats, checks] = [-1, 0];
      // Checks are counted, not timed, so that a suspend is not held against the bot.
      const timer = setInterval(() => {
        if (checks * CHECK_MS >= limitMs) return;
        checks = isTimed() && this.pulse[Pulse.Beats] === beats ? checks + 1 : 0;
        beats = this.pulse[Pulse.Beats];
        if (checks * CHECK_MS >= limitMs) this.stop();
        else if (checks * CHECK_MS === SLOW_MOVE_MS) noteSlowBot(limitMs);
      }, CHECK_MS);
      const finish = (failure: { cause: unknown } | null): void => {
        clearInterval(timer);
        this.listener = null;
        resolve(failure);
      };
      const late = `The bot gave no answer in ${limitMs} ms, and was stopped. --move-time-ms allows more.`;
      this.listener = {
        reply: (reply) => {
          try {
            if (checks * CHECK_MS < limitMs && isLast(reply)) finish(null);
          } catch (error) {
            clearInterval(timer);
            this.listener = null;
            reject(error);
          }
        },
        fail: (cause) => finish({ cause: checks * CHECK_MS >= limitMs ? late : cause }),
      };
    });
  }
}

function describe(error: unknown): string {
  return String((error as Error | null)?.message ?? error);
}
