import { checkSignal, type Signal } from '../base/host.js';
import { checkCallback, checkCount, refuseType } from '../base/input.js';
import { checkOptions, type OptionNames } from '../base/options.js';
import { finish, finishAsync, type Work } from '../base/work.js';
import type { Action } from '../game/actions.js';
import { packTable } from '../game/packed-table.js';
import type { GameState } from '../game/state.js';
import { type Admitted, admitState } from '../game/validity/admission.js';
import { ActionWriter } from '../search/action-writer.js';
import { Board } from '../search/board.js';
import { ExactSearch } from '../search/exact-search.js';
import { Verdict } from '../search/verdict.js';

/** How long to search. With neither limit, the budget is 100,000,000 nodes. */
export interface SolveOptions {
  /** The most work to do, in nodes. The same budget gives the same result on every run. */
  readonly maxNodes?: number | undefined;
  /** The most time to take, give or take a few milliseconds. */
  readonly timeLimitMs?: number | undefined;
}

export const SOLVE_OPTIONS: OptionNames<SolveOptions> = { maxNodes: true, timeLimitMs: true };

/** What a search has cost. */
export interface SolveStatistics {
  /** The work done: positions visited, and clause learning in units that take about as long. */
  readonly nodes: number;
  /** The runs that the search was split into. */
  readonly runs: number;
}

/**
 * The solver's answer. `winnable` comes with actions that win, and `unwinnable` only from a complete
 * search. `unknown` means that a limit was reached first.
 */
export type SolveResult = SolveStatistics &
  (
    | { readonly verdict: 'winnable'; readonly actions: Action[] }
    | { readonly verdict: 'unwinnable' }
    | { readonly verdict: 'unknown' }
  );

/** The options of {@link solveAsync}. */
export interface SolveAsyncOptions extends SolveOptions {
  /** Aborting rejects the promise with the signal's reason. */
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
    refuseType('timeLimitMs', 'a timeLimitMs from 0 up', timeLimitMs);
  }
  return { maxNodes, timeLimitMs };
}

/** `statistics` is kept up to date on the way. */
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
 * Wins a position, or proves that it cannot be won. It sees the stock. Its tables never take more than
 * 101 MiB, however long it runs.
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
  return finish(solving(admitState(state), options));
}

/** Like {@link solve}, with the same result for the same node budget, but it pauses about every 10 ms. */
export async function solveAsync(state: GameState, options: SolveAsyncOptions = {}): Promise<SolveResult> {
  const admitted = admitState(state);
  checkOptions(options, { ...SOLVE_OPTIONS, signal: checkSignal, onProgress: checkCallback });
  const { signal, onProgress } = options;
  const statistics = { nodes: 0, runs: 0 };
  return finishAsync(solving(admitted, options, statistics), signal, () => onProgress?.({ ...statistics }));
}
