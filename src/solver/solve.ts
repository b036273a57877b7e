import { checkSignal, type Signal } from '../base/host.js';
import { checkCallback, checkCount, failType } from '../base/input.js';
import { checkOptions, type OptionNames } from '../base/options.js';
import { runWork, runWorkAsync, type Work } from '../base/work.js';
import type { Action } from '../game/actions.js';
import { packTable } from '../game/packed-table.js';
import type { GameState } from '../game/state.js';
import { type Admitted, admitState } from '../game/validity/admission.js';
import { ActionWriter } from '../search/action-writer.js';
import { Board } from '../search/board.js';
import { ExactSearch } from '../search/exact-search.js';
import { Verdict } from '../search/verdict.js';

/** Limits on a search. If you give neither, the limit is 100,000,000 nodes. */
export interface SolveOptions {
  /**
   * The limit on work, in nodes. A node takes about a microsecond. Unlike a time limit, this gives the same result
   * every time.
   */
  readonly maxNodes?: number | undefined;
  /** The limit on time, in milliseconds. The search may exceed it by a few milliseconds. */
  readonly timeLimitMs?: number | undefined;
}

export const SOLVE_OPTIONS: OptionNames<SolveOptions> = { maxNodes: true, timeLimitMs: true };

/** How much work a search has done. */
export interface SolveStatistics {
  /** The work done, in nodes. A node is one position visited, or an equal amount of SAT solving. */
  readonly nodes: number;
  /** The number of runs. The solver works in runs of at most a few milliseconds, and checks the time between them. */
  readonly runs: number;
}

/**
 * The solver's answer. Its `verdict` is one of these:
 *
 * - `winnable`: playing `actions` wins the game.
 * - `unwinnable`: it is proven that no sequence of actions wins.
 * - `unknown`: a limit was reached first.
 */
export type SolveResult = SolveStatistics &
  (
    | { readonly verdict: 'winnable'; readonly actions: Action[] }
    | { readonly verdict: 'unwinnable' }
    | { readonly verdict: 'unknown' }
  );

/** The options of {@link solveAsync}. */
export interface SolveAsyncOptions extends SolveOptions {
  /** Cancels the search. The promise then rejects with the signal's reason. */
  readonly signal?: Signal | undefined;
  /** Called each time the search pauses. */
  readonly onProgress?: ((statistics: SolveStatistics) => void) | undefined;
}

const DEFAULT_NODES = 100_000_000;

export function readLimits(options: SolveOptions): { maxNodes: number; timeLimitMs: number } {
  const { timeLimitMs = Number.POSITIVE_INFINITY } = options;
  const { maxNodes = Number.isFinite(timeLimitMs) ? Number.POSITIVE_INFINITY : DEFAULT_NODES } = options;
  if (maxNodes !== Number.POSITIVE_INFINITY) checkCount('maxNodes', maxNodes, 0);
  if (typeof timeLimitMs !== 'number' || !(timeLimitMs >= 0)) {
    failType('timeLimitMs', 'a timeLimitMs from 0 up', timeLimitMs);
  }
  return { maxNodes, timeLimitMs };
}

/**
 * The search behind `solve` and `solveAsync`, as a generator. It updates `statistics` as it goes, for progress reports.
 */
export function* solving(
  state: Admitted<GameState>,
  options: SolveOptions,
  statistics = { nodes: 0, runs: 0 },
): Work<SolveResult> {
  const { maxNodes, timeLimitMs } = readLimits(options);
  const end = Date.now() + timeLimitMs;
  const board = new Board().load(state);
  const writer = new ActionWriter(packTable(state), board);
  const search = new ExactSearch(board);

  const verdict = yield* search.decide(maxNodes, () => {
    Object.assign(statistics, { nodes: search.nodes, runs: search.runs });
    return Date.now() >= end;
  });
  const { nodes, runs } = search;
  if (verdict !== Verdict.Winnable)
    return { verdict: verdict === Verdict.Unwinnable ? 'unwinnable' : 'unknown', nodes, runs };
  const actions = Array.from(search.line(), (step) => writer.step(step));
  for (let action = writer.play(); action; action = writer.play()) actions.push(action);
  return { verdict: 'winnable', actions, nodes, runs };
}

/**
 * Finds a winning line, or proves that there is none. It uses the order of the stock, which a player cannot know. Its
 * tables never take more than 101 MiB of memory, however long it runs.
 *
 * @example
 * ```ts
 * import { applyAction, createGame } from 'royal-rendezvous';
 * import { solve } from 'royal-rendezvous/solver';
 *
 * const game = createGame({ seed: 1 });
 * const result = solve(game);
 * if (result.verdict === 'winnable') result.actions.reduce(applyAction, game); // a won game
 * ```
 */
export function solve(state: GameState, options: SolveOptions = {}): SolveResult {
  checkOptions(options, SOLVE_OPTIONS);
  return runWork(solving(admitState(state), options));
}

/**
 * An asynchronous {@link solve} that yields to the event loop about every 10 ms. With the same `maxNodes`, it gives the
 * same result.
 */
export async function solveAsync(state: GameState, options: SolveAsyncOptions = {}): Promise<SolveResult> {
  const admitted = admitState(state);
  checkOptions(options, { ...SOLVE_OPTIONS, signal: checkSignal, onProgress: checkCallback });
  const { signal, onProgress } = options;
  const statistics = { nodes: 0, runs: 0 };
  return runWorkAsync(solving(admitted, options, statistics), signal, () => onProgress?.({ ...statistics }));
}
