/** A rule of thumb for when to try a pop before a deal. */
export enum Habit {
  /** Pop whatever costs no slack, and any low card. */
  SaveLowCards,
  /** Pop whatever costs no slack, and any card that tightens a deadline. */
  ClearBlockers,
  /** Pop only what gains slack, and blockers that are fairly low. */
  Thrifty,
}

/** How one run searches. It only decides what is tried first, so no verdict depends on it. */
interface RunStyle {
  readonly nodes: number;
  readonly habit: Habit;
  /** The highest rank that counts as low. */
  readonly lowRank: number;
  /** How often, in 256, the run goes against its own habit. */
  readonly noise: number;
  /** Whether it is due to be a loose run. */
  readonly loose: boolean;
}

const SHORT_RUN_NODES = 400;
const LONG_RUN_NODES = 1600;
/** A round is eight short runs, a long loose one, and a long steady one. */
const SHORT_RUNS = 8;
const RUNS_PER_ROUND = 10;

const HABITS = [Habit.SaveLowCards, Habit.ClearBlockers, Habit.Thrifty];
const LOW_RANKS = [7, 8, 9, 5, 6];
const NOISES = [0, 10, 20, 30, 40, 55, 70];
/** After this many runs the styles slip by one, so that no style always falls on a long run. */
const RUNS_PER_SLIP = 16;

/** Short runs in varied styles find the wins. Long runs in one steady style resume each other, and finish the proofs. */
export function styleOfRun(run: number): RunStyle {
  const place = run % RUNS_PER_ROUND;
  const isShort = place < SHORT_RUNS;
  const style = isShort ? run + Math.floor(run / RUNS_PER_SLIP) : 0;
  return {
    nodes: isShort ? SHORT_RUN_NODES : LONG_RUN_NODES,
    habit: HABITS[style % HABITS.length],
    lowRank: LOW_RANKS[style % LOW_RANKS.length],
    noise: isShort ? NOISES[run % NOISES.length] : 0,
    loose: place === SHORT_RUNS,
  };
}
