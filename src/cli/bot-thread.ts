import { setTimeout as wait } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { describeError, isMistake, refuse } from './exit.js';
import { type Flags, readCount } from './flags.js';
import { warn } from './terminal.js';
import {
  type Answer,
  type Identity,
  isThinking,
  type Job,
  Pulse,
  pulseOf,
  type Reply,
  type Task,
} from './thread-protocol.js';

/** A language model may think for minutes, so the default stops only a bot that has surely hung. */
const DEFAULT_MOVE_MS = 300_000;
/** After this long, the user is told why nothing moves. */
const SLOW_MOVE_MS = 15_000;
/** A module may take this long to load, or as long as a move if that is more. */
const LOAD_MS = 60_000;
const CHECK_MS = 50;
/** A bot that is told to stop has this long to cancel its request. One that holds the thread never hears of it. */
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

/** What is left of a task whose thread hung or ended. */
export interface Stall {
  readonly failure: string;
  /** The moves that the task had made, as places in `legalActions`. */
  readonly moves: readonly number[];
  /** Only a task that had the thread to itself is surely to blame. */
  readonly wasAlone: boolean;
}

interface InFlight {
  readonly pulse: Int32Array;
  readonly resolve: (outcome: Answer | Stall) => void;
  beat: number;
  /** Checks are counted, not timed, so that a suspend is not held against the bot. */
  checks: number;
}

/** A thread with bots on it. If one of them hangs or ends the thread, the next task gets a new one. */
export class BotThread {
  private readonly job: Job;
  private readonly moveMs: number;
  /** Whether what a bot prints to standard output may go there. Otherwise it goes to standard error. */
  private readonly mayPrint: boolean;
  private readonly memory: SharedArrayBuffer;
  /** By lane. */
  private readonly inFlight = new Map<number, InFlight>();
  private worker: Worker | null = null;
  private loading: Promise<readonly Identity[]> | null = null;
  private cause: unknown;
  private isStopped = false;

  constructor(job: Job, moveMs: number, mayPrint: boolean) {
    this.job = job;
    this.moveMs = moveMs;
    this.mayPrint = mayPrint;
    this.memory = new SharedArrayBuffer(job.lanes * Pulse.Size * Int32Array.BYTES_PER_ELEMENT);
  }

  /** Loads the bots, unless they are loaded, and says who they are. */
  start(): Promise<readonly Identity[]> {
    if (this.isStopped) return new Promise(() => {});
    this.loading ??= this.load().catch((cause) =>
      refuse(isMistake(cause) ? cause.message : `Cannot load the bot: ${describeError(cause)}`),
    );
    return this.loading;
  }

  /** Carries out a task in a lane that is free. */
  async ask(task: Task, lane = 0): Promise<Answer | Stall> {
    await this.start();
    const pulse = pulseOf(this.memory, lane).fill(0);
    return new Promise((resolve) => {
      this.inFlight.set(lane, { pulse, resolve, beat: 0, checks: 0 });
      this.worker?.postMessage({ lane, task });
    });
  }

  /** Ends the thread, and with it any timer that a bot has left open. No task is answered after this. */
  async stop(): Promise<void> {
    this.isStopped = true;
    const thinking = [...this.inFlight].filter(([, { pulse }]) => isThinking(pulse));
    this.inFlight.clear();
    for (const [lane, { pulse }] of thinking)
      this.worker?.postMessage({ lane, beat: pulse[Pulse.Beat], why: 'The command has stopped.' });
    if (thinking.length > 0) await wait(GRACE_MS);
    await this.worker?.terminate();
  }

  private load(): Promise<readonly Identity[]> {
    const { job, memory } = this;
    const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: { job, memory } });
    this.worker = worker;
    this.cause = 'The bot ended its thread.';
    const loadMs = Math.max(LOAD_MS, this.moveMs);
    let [isLoaded, loadChecks] = [false, 0];
    const timer = setInterval(() => {
      if (!isLoaded && ++loadChecks * CHECK_MS >= loadMs) this.end(this.lateness(loadMs));
      for (const [lane, task] of this.inFlight) this.check(lane, task);
    }, CHECK_MS);

    return new Promise((resolve, reject) => {
      worker.on('message', (reply: Reply) => {
        if (reply.type === 'printed') process[this.mayPrint ? reply.stream : 'stderr'].write(reply.chunk);
        else if (reply.type === 'answer') this.settle(reply.lane, reply.answer);
        else {
          isLoaded = true;
          resolve(reply.identities);
        }
      });
      // An error is followed by the exit, before which every message that the thread sent is delivered.
      worker.on('error', (error) => {
        this.cause = error;
      });
      worker.on('exit', () => {
        clearInterval(timer);
        this.loading = null;
        reject(this.cause);
        const [failure, wasAlone] = [describeError(this.cause), this.inFlight.size === 1];
        for (const [lane, { pulse }] of this.inFlight) {
          const moves = [...pulse.subarray(Pulse.Moves, Pulse.Moves + pulse[Pulse.MoveCount])];
          this.settle(lane, { failure, moves, wasAlone });
        }
      });
    });
  }

  private settle(lane: number, outcome: Answer | Stall): void {
    this.inFlight.get(lane)?.resolve(outcome);
    this.inFlight.delete(lane);
  }

  /** A move that is late is given up. If the thread does not hear even that, it is ended. */
  private check(lane: number, task: InFlight): void {
    const beat = task.pulse[Pulse.Beat];
    task.checks = isThinking(task.pulse) && beat === task.beat ? task.checks + 1 : 0;
    task.beat = beat;
    const ms = task.checks * CHECK_MS;
    if (ms >= this.moveMs + GRACE_MS) this.end(this.lateness(this.moveMs));
    else if (ms >= this.moveMs) this.worker?.postMessage({ lane, beat, why: this.lateness(this.moveMs) });
    else if (ms === SLOW_MOVE_MS) noteSlowBot(this.moveMs);
  }

  private end(cause: string): void {
    this.cause = cause;
    this.worker?.terminate();
    this.worker = null;
  }

  private lateness(limitMs: number): string {
    return `The bot gave no answer in ${limitMs} ms, and was stopped. --move-time-ms allows more.`;
  }
}
