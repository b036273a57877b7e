import { within } from '../../base/errors.js';
import { seedAfter } from '../../cards/seed.js';
import { formatActions, parseShareCode, playedActions } from '../../index.js';
import { refuse } from '../exit.js';
import type { BotProcess } from '../workers/bot-process.js';
import { describeFailure, type Failure } from '../workers/ended-game.js';
import { positionOf, type Task } from '../workers/messages.js';
import { isUnfinished, type LogEntry, type LoggedGame, type RunKind } from './log-line.js';
import type { ScoreSheet } from './score-sheet.js';

/** So many games in a row that fail alike before any move are no accident. */
const MAX_FALSE_STARTS = 10;
const UNPLAYED: LoggedGame = { outcome: 'unfinished' };

/** What a run plays, and whom it tells. */
export interface Plan {
  readonly kind: RunKind & { readonly from: string };
  readonly count: number;
  readonly playerCount: number;
  readonly sheet: ScoreSheet;
  /** Takes each new line of the log. */
  readonly onEntry: (entry: LogEntry) => void;
}

/** Hands out the deals of a range that are not finished, and records their games. */
export class Simulation {
  /** For each game in flight, a function that records its position, if that has changed. */
  private readonly keepers = new Set<() => void>();
  private handedOut = 0;
  /** By player: its latest games that have failed alike before any move. */
  private readonly falseStarts: Failure[][] = [[], []];

  constructor(private readonly plan: Plan) {}

  /** Plays deals one after another until none is left. Many calls run at once. `stop` is told if the run is hopeless. */
  async workOn(worker: BotProcess, stop: (why: string) => void): Promise<void> {
    const { kind, count, playerCount, sheet } = this.plan;
    while (this.handedOut < count) {
      const deal = seedAfter(kind.from, this.handedOut++);
      if (sheet.doneGames(deal)) continue;
      const games: LoggedGame[] = [...(sheet.open.get(deal) ?? Array(playerCount).fill(UNPLAYED))];
      const waiting = [...games.keys()].filter(
        (player) => games[player].fault || isUnfinished(games[player]),
      );
      for (const player of waiting)
        games[player] = await this.play(worker, deal, games, player, player !== waiting[0]);
      this.record(deal, games);
      const hopeless = this.falseStarts.find((failures) => failures.length >= MAX_FALSE_STARTS);
      if (hopeless)
        stop(
          `${hopeless.length} games in a row failed alike before any move: ${describeFailure(hopeless[0])}`,
        );
    }
  }

  /** It rejects if the log cannot be written. */
  async recordPositions(): Promise<void> {
    for (const keep of this.keepers) keep();
  }

  /** `hasNews` says that another of the deal's games has ended, and is not recorded yet. */
  private async play(
    worker: BotProcess,
    deal: string,
    games: LoggedGame[],
    player: number,
    hasNews: boolean,
  ): Promise<LoggedGame> {
    const earlier = games[player];
    const task = this.taskFor(deal, earlier, player);
    const continued = earlier.fault ? (earlier.continued ?? 0) + 1 : earlier.continued;
    const before = task.actions;
    let recorded = hasNews ? null : before;
    const keep = (): void => {
      if (task.actions === recorded) return;
      recorded = task.actions;
      const game = { ...UNPLAYED, actions: recorded.trim(), draws: task.draws || undefined, continued };
      this.record(
        deal,
        games.map((other, at) => (at === player ? game : other)),
      );
    };
    this.keepers.add(keep);
    const game = await worker.finish(task);
    this.keepers.delete(keep);

    const hasMoved = task.actions !== before;
    // A fault that only comes back must not keep a run from the deals after it.
    const alike = this.falseStarts[player].filter(({ message }) => message === game.fault?.message);
    this.falseStarts[player] = game.fault && !hasMoved && !earlier.fault ? [...alike, game.fault] : alike;
    // After a fault, a bot gets the same random numbers. But if it fails there again, those may be the cause.
    const draws = earlier.fault && !hasMoved ? game.draws : task.draws;
    return { ...game, draws: (game.fault && draws) || undefined, continued };
  }

  private taskFor(deal: string, { shareCode, actions = '', draws = 0 }: LoggedGame, player: number): Task {
    const { rules, reserveCount } = this.plan.kind;
    const moves = shareCode ? formatActions(playedActions(parseShareCode(shareCode))) : actions;
    const task = { player, start: { seed: deal, rules, reserveCount }, actions: moves, draws };
    if (actions)
      within(
        () => positionOf(task),
        (why) => refuse(`The log's last line of deal ${deal} is damaged. ${why}`),
      );
    return task;
  }

  private record(deal: string, [game, rival]: readonly LoggedGame[]): void {
    const entry = { ...this.plan.kind, deal, ...game, ...(rival && { rival }) };
    this.plan.onEntry(entry);
    this.plan.sheet.add(entry);
  }
}
