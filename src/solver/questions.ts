import { checkSignal, type Signal } from '../base/host.js';
import { checkOptions } from '../base/options.js';
import { finish, finishAsync, type Work } from '../base/work.js';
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
/** Checking a position and writing out its line take about as long as this many nodes. */
const NODES_PER_PROBE = 1000;

/**
 * The first deal number, from `from` on, that is proven winnable. It sees the stock. A deal that 50,000 nodes of
 * depth-first search do not decide is passed over. That is quick enough for a page's main thread, and keeps a daily
 * deal the same from one release to the next.
 */
export function nextWinnableDeal(options: DealSearchOptions = {}): string {
  checkOptions(options, DEAL_SEARCH_OPTIONS);
  const isProven = (game: GameState): boolean =>
    new DepthFirstSearch(new Board().load(admit(game))).finish(NODES_PER_DEAL) === Verdict.Winnable;
  return finish(findDeal(options, NODES_PER_DEAL, isProven));
}

/** A legal action, with the solver's result for the position after it. */
export type ActionVerdict = SolveResult & { readonly action: Action };

/** A verdict for each legal action, in the order of `legalActions`. It sees the stock. The limits apply to each. */
export function solveActions(state: GameState, options: SolveOptions = {}): ActionVerdict[] {
  const admitted = admitState(state);
  checkOptions(options, SOLVE_OPTIONS);
  const limits = readLimits(options);
  return listActions(admitted).map((action) => ({ action, ...solve(play(admitted, action), limits) }));
}

/**
 * Where a game went wrong. `found` names action number `step`, counted from 1, and a winning line from the
 * position before it. Otherwise the game is `still-winnable` or was `never-winnable`. When a limit is reached, it
 * is `unwinnable` if only the action to blame is in doubt, and `unknown` if the position itself is.
 */
export type LosingAction =
  | { readonly verdict: 'found'; readonly step: number; readonly action: Action; readonly instead: Action[] }
  | { readonly verdict: 'still-winnable' | 'never-winnable' | 'unwinnable' | 'unknown' };

function* losingAction(game: GameState, options: SolveOptions): Work<LosingAction> {
  // Our own copies, since the caller's may change during a pause.
  const [state, limits] = [admitState(game), readLimits(options)];
  const now = (yield* solving(state, limits)).verdict;
  if (now !== 'unwinnable') return { verdict: now === 'winnable' ? 'still-winnable' : now };

  const actions = playedActions(state);

  // A lost position stays lost, so bisect between the last one not proven lost and the first that is.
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

/** Finds the action that threw the win away. It sees the stock. The limits apply to each of at most 9 searches. */
export function findLosingAction(state: GameState, options: SolveOptions = {}): LosingAction {
  checkOptions(options, SOLVE_OPTIONS);
  return finish(losingAction(state, options));
}

/**
 * Like {@link findLosingAction}, with the same answer for the same node budget, but it pauses about every 10 ms.
 * Aborting the `signal` rejects the promise with its reason.
 */
export async function findLosingActionAsync(
  state: GameState,
  options: SolveOptions & { readonly signal?: Signal | undefined } = {},
): Promise<LosingAction> {
  checkOptions(options, { ...SOLVE_OPTIONS, signal: checkSignal });
  return finishAsync(losingAction(state, options), options.signal);
}
