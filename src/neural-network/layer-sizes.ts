// The sizes of the network's layers. This file imports nothing, which lets the bundler inline the sizes into hot loops.

/**
 * The number of units in the network's suit layer and in its board layer (see `network.ts`). It is also the length of a
 * row of weights. It must be a multiple of 8, because `combine` computes eight units at a time.
 */
export const WIDTH = 32;
/**
 * The number of units in the blocker layer, which looks at the waste cards that other cards wait for. It must be a
 * multiple of 8. Rows of weights are `WIDTH` long, so this layer uses only the first half of each.
 */
export const BLOCKER_WIDTH = 16;

/**
 * The number of input features for one suit, for the whole board, and for one blocker (a buried card that others wait
 * for).
 */
export const SUIT_FEATURES = 19;
export const BOARD_FEATURES = 26;
export const BLOCKER_FEATURES = 7;
/** The length of one blocker's entry in a list of inputs: its 7 features, followed by its suit. */
export const BLOCKER_SIZE = 8;
