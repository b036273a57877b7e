import { applyAction, createGame, formatShareCode, legalActions, parseShareCode } from '../index.js';
import { BotThread, type Stall } from './bot-thread.js';
import { refuse } from './exit.js';
import { playTask } from './play-task.js';
import type { LoggedGame } from './simulate/log-line.js';
import { warn } from './terminal.js';
import type { GameTask, Identity, Job } from './thread-protocol.js';

/** The threads of one run. They get each game to its end, or to a fault that is its own. */
export class Crew {
  private readonly job: Job;
  private readonly threads: BotThread[];
  /** When a thread fails with several games in flight, they go on here one at a time, so that the blame is sure. */
  private readonly spare: BotThread;
  private spareIsFree: Promise<unknown> = Promise.resolve();
  private lastFailure = '';
  private identities: readonly Identity[] = [];

  constructor(job: Job, threadCount: number, moveMs: number) {
    this.job = job;
    // What a user's bot prints must not end up in the result.
    const newThread = (): BotThread => new BotThread(job, moveMs, false);
    this.threads = Array.from({ length: threadCount }, newThread);
    this.spare = newThread();
  }

  /** Loads the bots, and says who they are. */
  async start(): Promise<readonly Identity[]> {
    [this.identities] = await Promise.all(this.threads.map((thread) => thread.start()));
    return this.identities;
  }

  /** For each lane of each thread, a function that plays a game there. The threads take turns in the list. */
  lanes(): ((task: GameTask) => Promise<LoggedGame>)[] {
    return Array.from({ length: this.job.lanes }).flatMap((_, lane) =>
      this.threads.map((thread) => (task: GameTask) => this.play(task, thread, lane)),
    );
  }

  async stop(): Promise<void> {
    await Promise.all([...this.threads, this.spare].map((thread) => thread.stop()));
  }

  private async play(task: GameTask, thread: BotThread, lane: number): Promise<LoggedGame> {
    // A thread that is started anew loads the bot anew.
    if (JSON.stringify(await thread.start()) !== JSON.stringify(this.identities))
      refuse('The bot or its label changed during the run, so the run stops here.');
    const outcome = await thread.ask(task, lane);
    if ('game' in outcome) return outcome.game;

    const { failure, moves, wasAlone } = outcome as Stall;
    const rest = { ...task, shareCode: this.positionAfter(task, moves) };
    if (wasAlone) return playTask(() => Promise.reject(new Error(failure)), rest, this.job);
    if (failure !== this.lastFailure)
      warn(
        `A thread failed with several games in flight, so they go on one at a time. The cause: ${failure}`,
      );
    this.lastFailure = failure;
    const game = this.spareIsFree.then(() => this.play(rest, this.spare, 0));
    this.spareIsFree = game;
    return game;
  }

  private positionAfter({ deal, shareCode }: GameTask, moves: readonly number[]): string {
    const start = shareCode
      ? parseShareCode(shareCode)
      : createGame({ ...this.job.run?.variant, seed: deal });
    return formatShareCode(
      moves.reduce((game, place) => applyAction(game, legalActions(game)[place]), start),
    );
  }
}
