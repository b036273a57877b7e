import type { RuleSet } from '../base/names.js';
import { compareSeeds } from '../cards/seed.js';
import { MAX_RESERVES } from '../rules/counts.js';
import { type Interval, pairedInterval, wilson } from './interval.js';

/** Consecutive deal numbers. */
export interface DealRange {
  /** The first. */
  readonly from: string;
  /** How many. */
  readonly count: number;
}

/** A game that a bot lost by throwing or by playing illegally. */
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
  /** The games that a solver left `unknown`. */
  readonly undecided: number;
  /** The games lost through a fault. */
  readonly faultCount: number;
  /** `wins` over all games. */
  readonly winRate: number;
  /** A 95% Wilson interval. Undecided games count as losses for its low end, and as wins for its high end. */
  readonly interval: Interval;
  /** The deals lost, faults included. */
  readonly lostDeals: readonly string[];
  /** The faults. */
  readonly faults: readonly Fault[];
  /** The cards played in a game, out of 92, on average. It is left out unless every game has a score, as a solver's has not. */
  readonly meanCardsPlayed?: number;
}

/** How a rival did on the same deals, and how the player compares. */
export interface Comparison extends Score {
  /** The games that both won. */
  readonly bothWon: number;
  /** The player's win rate less the rival's. */
  readonly lead: number;
  /** A 95% interval for `lead` that takes the pairing into account. */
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

/** The counts that all else in a score follows from. */
export interface Tally {
  wins: number;
  undecided: number;
  faultCount: number;
  lostDeals: string[];
  faults: Fault[];
  /** Over all games. If one of them has no score, it is `NaN`, since a mean over the others would mislead. */
  cardsPlayed: number;
}

/** The tally with only the lowest deals in its lists. */
export function trimLists(tally: Tally): Tally {
  return {
    ...tally,
    lostDeals: [...tally.lostDeals].sort(compareSeeds).slice(0, MAX_LISTED),
    faults: [...tally.faults].sort((a, b) => compareSeeds(a.deal, b.deal)).slice(0, MAX_LISTED),
  };
}

function score(tally: Tally, games: number): Score {
  const { wins, undecided, faultCount, lostDeals, faults, cardsPlayed } = trimLists(tally);
  const interval: Interval = [wilson(wins, games)[0], wilson(wins + undecided, games)[1]];
  const mean = !Number.isNaN(cardsPlayed) && { meanCardsPlayed: cardsPlayed / games };
  return { wins, undecided, faultCount, winRate: wins / games, interval, lostDeals, faults, ...mean };
}

/** What a result says of its run, apart from the scores. */
export type Run = Pick<ArenaResult, 'label' | 'rules' | 'reserveCount' | 'ranges' | 'gamesWaiting'>;

export function summarize(
  { label, rules, reserveCount = MAX_RESERVES, ranges, gamesWaiting = 0 }: Run,
  [player, rival]: readonly Tally[],
  bothWon: number,
): ArenaResult {
  const games = ranges.reduce((sum, { count }) => sum + count, 0);
  const comparison = rival && {
    ...score(rival, games),
    bothWon,
    lead: (player.wins - rival.wins) / games,
    leadInterval: pairedInterval(player.wins - bothWon, rival.wins - bothWon, games),
  };
  return {
    label,
    rules,
    ...(reserveCount < MAX_RESERVES && { reserveCount }),
    ranges,
    games,
    ...(gamesWaiting > 0 && { gamesWaiting }),
    ...score(player, games),
    rival: comparison ?? null,
  };
}
