import { checkSignal, type Signal } from '../base/host.js';
import { checkOptions } from '../base/options.js';
import { runWork, runWorkAsync, type Work } from '../base/work.js';
import type { Action } from '../game/actions.js';
import { play } from '../game/apply.js';
import { DEAL_SEARCH_OPTIONS, type DealSearchOptions, findDeal } from '../game/deal-search.js';
import { rewind } from '../game/history.js';
import { listActions } from '../game/legality.js';
import { playedActions } from '../game/log.js';
import type { GameState } from '../game/state.js';
import { admit, admitState } from '../game/validity/admission.js';
import { Board } from '../search/board.js';
import { DepthFirstSearch } from '../search/depth-first/depth-first-search.js';
import { Verdict } from '../search/verdict.js';
import { readLimits, SOLVE_OPTIONS, type SolveOptions, type SolveResult, solve, solving } from './solve.js';

const NODES_PER_DEAL = 50_000;
/**
 * The approximate cost, in nodes, of the extra work for each search in `losingAction`. That work is rewinding the game,
 * and converting a win to actions. `runWorkAsync` counts this cost when it decides whether to pause for the event loop.
 */
const NODES_PER_PROBE = 1000;

/**
 * Returns the first deal number, counting up from `from`, that the solver proves winnable.
 *
 * It skips any deal that 50,000 nodes of depth-first search cannot decide. That fixed limit makes it fast enough for a
 * page's main thread, and it gives the same answer in every release.
 */
export function nextWinnableDeal(options: DealSearchOptions = {}): string {
  checkOptions(options, DEAL_SEARCH_OPTIONS);
  const isProven = (game: GameState): boolean =>
    new DepthFirstSearch(new Board().load(admit(game))).decide(NODES_PER_DEAL) === Verdict.Winnable;
  return runWork(findDeal(options, NODES_PER_DEAL, isProven));
}

/** A legal action, with the solver's result for the position after it. */
export type ActionVerdict = SolveResult & { readonly action: Action };

/**
 * Solves the position after each legal action, in the order of `legalActions`. The limits apply to each search
 * separately.
 */
export function solveActions(state: GameState, options: SolveOptions = {}): ActionVerdict[] {
  const admitted = admitState(state);
  checkOptions(options, SOLVE_OPTIONS);
  const limits = readLimits(options);
  return listActions(admitted).map((action) => ({ action, ...solve(play(admitted, action), limits) }));
}

/**
 * The result of {@link findLosingAction}. Its `verdict` is one of these:
 *
 * - `found`: action number `step`, counted from 1, lost the game. `instead` wins from the position before that action.
 * - `still-winnable`: the game can still be won.
 * - `never-winnable`: the game could not be won from its start.
 * - `unwinnable`: the game is lost, but a limit was reached before the losing action was found.
 * - `unknown`: a limit was reached before the current position was decided.
 */
export type LosingAction =
  | { readonly verdict: 'found'; readonly step: number; readonly action: Action; readonly instead: Action[] }
  | { readonly verdict: 'still-winnable' | 'never-winnable' | 'unwinnable' | 'unknown' };

function* losingAction(game: GameState, options: SolveOptions): Work<LosingAction> {
  // Copy the arguments, because the caller could change them while the search is paused.
  const [state, limits] = [admitState(game), readLimits(options)];
  const now = (yield* solving(state, limits)).verdict;
  if (now !== 'unwinnable') return { verdict: now === 'winnable' ? 'still-winnable' : now };

  const actions = playedActions(state);

  // Binary search for the first lost position. That works because every position after a lost one is lost too.
  let [before, lost] = [-1, actions.length];
  let result: SolveResult | null = null;
  while (lost - before > 1) {
    const middle = (before + lost) >> 1;
    const probe = yield* solving(rewind(state, middle), limits);
    yield NODES_PER_PROBE;
    if (probe.verdict === 'unwinnable') lost = middle;
    else [before, result] = [middle, probe];
  }
  if (result?.verdict !== 'winnable') return { verdict: result ? 'unwinnable' : 'never-winnable' };
  return { verdict: 'found', step: lost, action: actions[before], instead: result.actions };
}

/**
 * Finds the action that turned a winnable game into a lost one. It uses the order of the stock, which a player cannot
 * know. It solves the current position, and then does a binary search over the game's actions. That takes at most 9
 * searches in all, and the limits apply to each search separately.
 */
export function findLosingAction(state: GameState, options: SolveOptions = {}): LosingAction {
  checkOptions(options, SOLVE_OPTIONS);
  return runWork(losingAction(state, options));
}

/**
 * An asynchronous {@link findLosingAction} that yields to the event loop about every 10 ms. With the same `maxNodes`,
 * it gives the same answer. If `signal` aborts, the promise rejects with the signal's reason.
 */
export async function findLosingActionAsync(
  state: GameState,
  options: SolveOptions & { readonly signal?: Signal | undefined } = {},
): Promise<LosingAction> {
  checkOptions(options, { ...SOLVE_OPTIONS, signal: checkSignal });
  return runWorkAsync(losingAction(state, options), options.signal);
}
