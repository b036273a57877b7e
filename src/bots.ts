/**
 * Computer players (bots), which play without seeing the order of the stock. This entry point also has:
 *
 * - The coach, which gives hints and rates moves.
 * - The arena, which measures a bot by playing many deals.
 * - Tools for writing your own bot.
 *
 * @module royal-rendezvous/bots
 */

export { runArena } from './arena/arena.js';
export {
  type ArenaAsyncOptions,
  runArenaAsync,
} from './arena/arena-async.js';
export type { GameReport } from './arena/game-report.js';
export type { Interval } from './arena/interval.js';
export { mergeResults } from './arena/merge.js';
export type { AsyncBot, AsyncPlayer, Player, StoppableBot } from './arena/players.js';
export type { ArenaResult, Comparison, DealRange, Fault, Score } from './arena/results.js';
export type { ArenaOptions, DealList } from './arena/schedule.js';
export { summarizeGames } from './arena/summarize-games.js';
export { estimateWinChance } from './bots/estimate.js';
export { expertBot, strongAction, strongBot } from './bots/learned.js';
export { greedyBot, lowCardBot, randomBot } from './bots/simple.js';
export {
  type DealRating,
  type Difficulty,
  nextRatedDeal,
  nextRatedDealAsync,
  type RatedDealOptions,
  rateDeal,
} from './coach/difficulty.js';
export { type Hint, hint } from './coach/hint.js';
export type { HintCode, HintDetails } from './coach/hint-details.js';
export type { PassedOver } from './coach/passed-over.js';
export { type RatedAction, rateActions } from './coach/rate-actions.js';
export {
  type Mistake,
  type Review,
  type ReviewOptions,
  type ReviewStep,
  reviewGame,
  reviewGameAsync,
} from './coach/review.js';
export type { Bot } from './game/bot.js';
export { parseReply } from './moves/parse-reply.js';
export {
  Environment,
  type EnvironmentStep,
  encodeView,
  policyBot,
  type ResetOptions,
} from './simulator/environment.js';
export { type NumberBuffer, Simulator } from './simulator/simulator.js';
