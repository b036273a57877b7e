// The sizes that the profiles' loops count to. This file imports nothing, which lets the bundler inline them.

/** A suit has 23 cards that do not start on the foundations, so its times run from 0 to 23. */
export const TIMES = 24;
