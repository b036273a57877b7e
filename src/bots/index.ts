/**
 * Players that never see the stock, and tools for writing your own.
 *
 * @module royal-rendezvous/bots
 */
export { type ArenaOptions, type Player, runArena } from './arena.js';
export type { Bot } from './bot.js';
export {
  type DealRating,
  type Difficulty,
  nextRatedDeal,
  type RatedDealOptions,
  rateDeal,
} from './difficulty.js';
export { type Hint, type HintCode, hint } from './hint.js';
export type { Interval } from './interval.js';
export { expertBot, strongBot } from './learned.js';
export { mergeResults } from './merge.js';
export type { ArenaResult, Comparison, DealRange, Fault, Score } from './results.js';
export { greedyBot, lowCardBot, randomBot } from './simple.js';
export { type NumberBuffer, Simulator } from './simulator.js';
