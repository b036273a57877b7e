/** A rule for choosing which of two moves the search tries first: a pop (removing the top waste card) or a deal. */
export enum Heuristic {
  /** Pop first if that does not use up a free reserve, or if the card has a low rank. */
  SaveLowCards,
  /**
   * Pop first if that does not use up a free reserve, or if the card is a **blocker**. A blocker is a card that other
   * cards are waiting for, so that they occupy reserves for as long as it stays in the waste.
   *
   * To detect a blocker, the search compares the waste with and without the card. With a blocker, the deadline (see
   * `deadlines.ts`) is earlier, or fewer reserves are free at the deadline.
   */
  ClearBlockers,
  /** Pop first only if that frees a reserve, or if the card is a blocker (see `ClearBlockers`) of a fairly low rank. */
  Thrifty,
}

/**
 * The settings of one run of the depth-first search. They affect how quickly it finds an answer, but never the answer.
 */
interface RunStyle {
  readonly nodes: number;
  readonly heuristic: Heuristic;
  /** The highest rank that the heuristic treats as low. */
  readonly lowRank: number;
  /** The probability, out of 256, that the run does the opposite of what its heuristic says. */
  readonly noise: number;
  /** Whether the run should solve the relaxed game, in which a played card may later switch to its other foundation. */
  readonly loose: boolean;
}

const SHORT_RUN_NODES = 400;
const LONG_RUN_NODES = 1600;
/**
 * The schedule repeats every ten runs: eight short runs, one long run on the relaxed game (see `RunStyle.loose`), and
 * one long run on the ordinary game.
 */
const SHORT_RUNS = 8;
const RUNS_PER_ROUND = 10;

const HEURISTICS = [Heuristic.SaveLowCards, Heuristic.ClearBlockers, Heuristic.Thrifty];
const LOW_RANKS = [7, 8, 9, 5, 6];
const NOISES = [0, 10, 20, 30, 40, 55, 70];
/**
 * Each short run takes the next entry of `HEURISTICS` and of `LOW_RANKS`. Once in this many runs, one entry is skipped.
 * Without that, the five `LOW_RANKS` would stay in step with the rounds of ten runs, and the last two would be used
 * only half as often as the others.
 */
const RUNS_PER_SKIP = 16;

/**
 * The settings for run number `run`. Short runs vary their settings, which finds wins quickly. Long runs are for
 * proving a loss, and all use the same move order. A long run skips the positions already proven lost, so it in effect
 * continues the work of the earlier ones.
 */
export function styleOfRun(run: number): RunStyle {
  const place = run % RUNS_PER_ROUND;
  const isShort = place < SHORT_RUNS;
  const style = isShort ? run + Math.floor(run / RUNS_PER_SKIP) : 0;
  return {
    nodes: isShort ? SHORT_RUN_NODES : LONG_RUN_NODES,
    heuristic: HEURISTICS[style % HEURISTICS.length],
    lowRank: LOW_RANKS[style % LOW_RANKS.length],
    noise: isShort ? NOISES[run % NOISES.length] : 0,
    loose: place === SHORT_RUNS,
  };
}
