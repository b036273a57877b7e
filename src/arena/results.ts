import type { RuleSet } from '../base/names.js';
import type { Interval } from './interval.js';

/** A range of consecutive deal numbers. */
export interface DealRange {
  /** The first deal number. */
  readonly from: string;
  /** The number of deals. */
  readonly count: number;
}

/** A move at which a bot failed. An illegal action loses the game. An exception or a time-out leaves it undecided. */
export interface Fault {
  /** The deal number. */
  readonly deal: string;
  /** The number of the action at which the bot failed, counted from 1. */
  readonly step: number;
  /** What was thrown, or why the action was refused. */
  readonly message: string;
  /**
   * The position in which the bot failed, as a code for `parseShareCode`. Results stored by the first release do not
   * have it.
   */
  readonly shareCode?: string;
}

/**
 * One player's results over a run. To keep the object small, `lostDeals` and `faults` each list at most 1,000 deals.
 * The lowest deal numbers are kept.
 */
export interface Score {
  /** The number of games won. */
  readonly wins: number;
  /**
   * The number of games with no result, because the bot failed to answer, the run was stopped, or the solver ran out of
   * budget.
   */
  readonly undecided: number;
  /** The number of games in which the bot had a fault, whether the game was lost or undecided. */
  readonly faultCount: number;
  /** `wins` divided by the number of games. If any game is undecided, this is a lower bound. */
  readonly winRate: number;
  /**
   * A 95% confidence interval (Wilson) for the win rate. Undecided games count as losses for its low end, and as wins
   * for its high end.
   */
  readonly interval: Interval;
  /** The deals that were lost, by the rules or by an illegal action. */
  readonly lostDeals: readonly string[];
  /** The moves at which the bot failed: it played an illegal action, threw or exceeded the time limit. */
  readonly faults: readonly Fault[];
  /**
   * The average number of cards played to the foundations in a game. A won game plays all 92 shuffled cards. The field
   * is omitted if the player is a solver, or if any game is undecided.
   */
  readonly meanCardsPlayed?: number;
}

/** The rival's results on the same deals, and the difference between the player and the rival. */
export interface Comparison extends Score {
  /** The number of deals that both the player and the rival won. */
  readonly bothWon: number;
  /** The player's `winRate` minus the rival's. */
  readonly lead: number;
  /**
   * A 95% confidence interval for `lead`, from comparing the two players deal by deal. It is widened to allow for any
   * outcome of the undecided games.
   */
  readonly leadInterval: Interval;
}

/** The result of {@link runArena}, as plain JSON. */
export interface ArenaResult extends Score {
  /** The run's label. {@link mergeResults} merges only results that have the same label. */
  readonly label: string;
  /** The rule set. */
  readonly rules: RuleSet;
  /** The number of reserves. It is omitted if it is 16. */
  readonly reserveCount?: number;
  /** The deals that were played, as ranges in ascending order. */
  readonly ranges: readonly DealRange[];
  /** The number of deals played. */
  readonly games: number;
  /**
   * The number of finished games that {@link summarizeGames} left out, because an earlier deal of the run was
   * unfinished. Counting them would bias the win rate, because lost games tend to finish sooner.
   */
  readonly gamesWaiting?: number;
  /** The rival's results and the comparison, or `null` if there was no rival. */
  readonly rival: Comparison | null;
}

export const MAX_LISTED = 1000;
