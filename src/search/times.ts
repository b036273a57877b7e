// This constant has a file of its own, with no imports, so that the bundler can inline it into hot loops.

/**
 * The length of a profile (see `suit-profiles.ts`). It has an entry for each count of a suit's buried cards, from 0 to
 * 23.
 */
export const TIMES = 24;
