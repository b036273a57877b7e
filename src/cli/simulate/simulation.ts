import { setImmediate as nextTurn } from 'node:timers/promises';
import { endingOf } from '../../arena/play-game.js';
import { wrapError } from '../../base/errors.js';
import { seedAfter } from '../../cards/seed.js';
import { failUsage } from '../exit.js';
import type { BotProcess } from '../workers/bot-process.js';
import { describeFailure, type GameRecord, recordOf } from '../workers/game-record.js';
import { positionOf } from '../workers/messages.js';
import { canContinue, type LogEntry, type RunFields, UNPLAYED } from './log-entry.js';
import type { ScoreSheet } from './score-sheet.js';

/** A run stops when one player fails this many times in a row, with no move in between. */
const MAX_FAILURES = 10;

/** Throws unless a logged game can be replayed and belongs to this deal and variant. */
export function checkPosition({ rules, reserveCount }: RunFields, seed: string, game: GameRecord): void {
  const failGame = (why: string): never => failUsage(`The log's game of deal ${seed} is damaged. ${why}`);
  const position = wrapError(() => positionOf({ ...game, deal: { seed, rules, reserveCount } }), failGame);
  if (position.seed !== seed || position.rules !== rules || position.reserves.length !== reserveCount)
    failGame('Its share code is of another game.');
}

/**
 * Yields the deals that still need playing, among the `count` deals that start at `from`. Deals on which a bot has
 * failed come last, so that repeated failures cannot stop the run before the other deals are played.
 */
export function* dealsToPlay(from: string, count: number, sheet: ScoreSheet): Generator<string> {
  const failed: { deal: string; retries: number }[] = [];
  for (let index = 0; index < count; index++) {
    const deal = seedAfter(from, index);
    const open = (sheet.get(deal) ?? [UNPLAYED]).filter(canContinue);
    const failure = open.find(({ fault }) => fault);
    if (failure) failed.push({ deal, retries: failure.continued ?? 0 });
    else if (open.length > 0) yield deal;
  }
  for (const { deal } of failed.sort((a, b) => a.retries - b.retries)) yield deal;
}

/** Hands the deals of a run to its workers, and records their games. */
export class Simulation {
  /** Counts the times that the command has been suspended and continued, as by Ctrl-Z and `fg`. */
  suspensions = 0;
  /**
   * Maps each deal in progress to its games: the player's, followed by the rival's if there is one. A game's record is
   * replaced whenever the worker reports a move.
   */
  private readonly inFlight = new Map<string, GameRecord[]>();
  /**
   * For each player, the failures since that player's last move. They are counted against `MAX_FAILURES`. When a worker
   * crashes, all its games fail with the same `Failure` object, so a set counts the crash only once.
   */
  private readonly failures = [new Set<object>(), new Set<object>()];

  /**
   * `sheet` collects the run's games, and already holds any that were read from the log. `append` writes an entry to
   * the log, and is omitted if the run has no log.
   */
  constructor(
    private readonly run: RunFields,
    private readonly deals: Generator<string>,
    private readonly sheet: ScoreSheet,
    private readonly append?: (entry: LogEntry) => void,
  ) {}

  /**
   * Plays deals on one worker until none is left. Several calls run concurrently. It calls `stop` if a player keeps
   * failing.
   */
  async workOn(worker: BotProcess, stop: (why: string) => void): Promise<void> {
    const unplayed = this.run.name === undefined ? [UNPLAYED] : [UNPLAYED, UNPLAYED];
    for (const deal of this.deals) {
      const games = [...(this.sheet.get(deal) ?? unplayed)];
      this.inFlight.set(deal, games);
      for (const player of games.keys())
        if (canContinue(games[player])) await this.play(worker, deal, games, player);
      this.inFlight.delete(deal);
      this.record(deal, games);
      const { fault } = games.find((_, player) => this.failures[player].size >= MAX_FAILURES) ?? {};
      // Returning from a `for...of` loop closes its generator. All calls of `workOn` share `deals`, so they all stop
      // taking new deals.
      if (fault) return stop(`The bot failed ${MAX_FAILURES} times in a row: ${describeFailure(fault)}`);
    }
  }

  /**
   * Logs the position of each unfinished deal that has changed since it was last logged. Rejects if the log cannot be
   * written.
   */
  async recordPositions(): Promise<void> {
    for (const [deal, games] of this.inFlight)
      if (JSON.stringify(games) !== JSON.stringify(this.sheet.get(deal))) this.record(deal, games);
  }

  /** Plays one player's game of a deal until it ends or fails. It updates `games[player]` after each move. */
  private async play(worker: BotProcess, seed: string, games: GameRecord[], player: number): Promise<void> {
    const { run, suspensions } = this;
    const earlier = games[player];
    if (earlier !== UNPLAYED) checkPosition(run, seed, earlier);
    const deal = { seed, rules: run.rules, reserveCount: run.reserveCount };
    const continued = earlier.fault ? (earlier.continued ?? 0) + 1 : earlier.continued;
    const result = await worker.play({ ...earlier, player, deal }, async (action, draws) => {
      this.failures[player].clear();
      const { shareCode, actions = '' } = games[player];
      const moves = `${actions} ${action}`.trim();
      games[player] = { ...UNPLAYED, shareCode, actions: moves, draws: draws || undefined, continued };
    });
    const game =
      'outcome' in result
        ? result
        : recordOf(endingOf(positionOf({ ...games[player], deal }), result.message), true, result.where);
    if (canContinue(game)) {
      // Suspending the command (Ctrl-Z) can make a move time out although the bot was not slow. So if the command was
      // suspended during this game, ignore the failure and continue from the last move.
      //
      // `suspensions` is updated on SIGCONT, which Node delivers after the worker's pending messages. So wait one turn
      // of the event loop before reading it.
      await nextTurn();
      if (this.suspensions > suspensions) return this.play(worker, seed, games, player);
      this.failures[player].add(result);
    } else this.failures[player].clear();
    games[player] = { ...game, draws: canContinue(game) ? games[player].draws : undefined, continued };
  }

  private record(deal: string, [game, rival]: readonly GameRecord[]): void {
    const entry = { ...this.run, deal, ...game, rival };
    this.append?.(entry);
    this.sheet.add(entry);
  }
}
