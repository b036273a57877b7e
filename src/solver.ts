/**
 * The exact solver, which decides whether a game can be won. It looks at the order of the face-down cards in the stock,
 * which a real player cannot know.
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
