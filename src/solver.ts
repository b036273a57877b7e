/**
 * The exact solver. Everything in this entry uses the order of the stock, which a real player cannot know.
 *
 * @module royal-rendezvous/solver
 */
export type { Signal } from './base/host.js';
export type { DealSearchOptions } from './game/deal-search.js';
export {
  type ActionVerdict,
  findLosingAction,
  findLosingActionAsync,
  type LosingAction,
  nextWinnableDeal,
  solveActions,
} from './solver/questions.js';
export {
  type SolveAsyncOptions,
  type SolveOptions,
  type SolveResult,
  type SolveStatistics,
  solve,
  solveAsync,
} from './solver/solve.js';
