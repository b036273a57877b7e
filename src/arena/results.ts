import type { RuleSet } from '../base/names.js';
import type { Interval } from './interval.js';

/** Consecutive deal numbers. */
export interface DealRange {
  /** The first. */
  readonly from: string;
  /** How many. */
  readonly count: number;
}

/** A move at which a bot failed. An illegal action loses the game. An exception or a time-out leaves it undecided. */
export interface Fault {
  /** The deal number. */
  readonly deal: string;
  /** The number of the action, counted from 1. */
  readonly step: number;
  /** What was thrown, or why the action was refused. */
  readonly message: string;
  /** The position in which it happened, for `parseShareCode`. Results of the first release lack it. */
  readonly shareCode?: string;
}

/** How one player did. The lists stop at the 1,000 lowest deals, so that a result stays small. */
export interface Score {
  /** The games won. */
  readonly wins: number;
  /** The games with no result: the bot threw or was late, the run was stopped, or the solver ran out of budget. */
  readonly undecided: number;
  /** The games with a fault, both lost and undecided. */
  readonly faultCount: number;
  /** `wins` divided by the number of games. If any game is undecided, this is a lower bound. */
  readonly winRate: number;
  /** A 95% Wilson interval. Undecided games count as losses for its low end, and as wins for its high end. */
  readonly interval: Interval;
  /** The deals that were lost, by the rules or by an illegal action. */
  readonly lostDeals: readonly string[];
  /** The faults. */
  readonly faults: readonly Fault[];
  /** The cards played in a game, out of 92, on average. It is left out for a solver, and if any game is undecided. */
  readonly meanCardsPlayed?: number;
}

/** How a rival did on the same deals, and how the player compares. */
export interface Comparison extends Score {
  /** The games that both won. */
  readonly bothWon: number;
  /** The player's `winRate` minus the rival's. */
  readonly lead: number;
  /** A 95% interval for `lead`, from the paired games. It covers every way in which the undecided games could end. */
  readonly leadInterval: Interval;
}

/** The result of {@link runArena}, as plain JSON. */
export interface ArenaResult extends Score {
  /** What was run. Only results with the same label merge. */
  readonly label: string;
  /** The rule set. */
  readonly rules: RuleSet;
  /** How many reserves the games had. It is left out for the usual 16. */
  readonly reserveCount?: number;
  /** The deals played, in order. */
  readonly ranges: readonly DealRange[];
  /** How many games that makes. */
  readonly games: number;
  /** For a run that was stopped: the finished games that do not count yet, since an earlier deal is unfinished. */
  readonly gamesWaiting?: number;
  /** The comparison, if there was a rival. */
  readonly rival: Comparison | null;
}

export const MAX_LISTED = 1000;
