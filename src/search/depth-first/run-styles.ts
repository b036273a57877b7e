/**
 * A move-ordering heuristic. It says when the search tries removing the top waste card (a pop) before trying a deal.
 */
export enum Heuristic {
  /** Pop first if that does not use up a free reserve, or if the card has a low rank. */
  SaveLowCards,
  /**
   * Pop first if that does not use up a free reserve, or if the card is a blocker. A blocker makes the cards under it
   * harder to uncover: it brings their deadline forward (see `deadlines.ts`), or leaves fewer reserves free at that
   * deadline.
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
 * Short runs cycle through `HEURISTICS` and `LOW_RANKS`, and every 16 runs both cycles skip one entry. Without the
 * skip, the last two `LOW_RANKS` would be used half as often as the others, because every second turn of theirs would
 * fall on a long run.
 */
const RUNS_PER_SLIP = 16;

/**
 * The settings for run number `run`. Short runs vary their settings, which finds wins quickly. Long runs all use the
 * same settings, so each continues where the last one stopped, which completes proofs of a loss.
 */
export function styleOfRun(run: number): RunStyle {
  const place = run % RUNS_PER_ROUND;
  const isShort = place < SHORT_RUNS;
  const style = isShort ? run + Math.floor(run / RUNS_PER_SLIP) : 0;
  return {
    nodes: isShort ? SHORT_RUN_NODES : LONG_RUN_NODES,
    heuristic: HEURISTICS[style % HEURISTICS.length],
    lowRank: LOW_RANKS[style % LOW_RANKS.length],
    noise: isShort ? NOISES[run % NOISES.length] : 0,
    loose: place === SHORT_RUNS,
  };
}
