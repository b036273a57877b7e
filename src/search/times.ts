// This constant has a file of its own, with no imports, so that the bundler can inline it into hot loops.

/**
 * The length of a profile (see `suit-profiles.ts`). A profile has one entry for each number of a suit's cards that can
 * be removed from the waste, from 0 to 23. A suit has 26 cards, but its two Aces and one Two start on the foundations.
 */
export const TIMES = 24;
