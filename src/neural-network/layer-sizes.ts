// The sizes that the network's loops count to. This file imports nothing, which lets the bundler inline them.

/** The width of both hidden layers. `combine` needs a multiple of eight. */
export const WIDTH = 32;

/** How many rows a suit picks, and how many the whole board does. */
export const SUIT_FEATURES = 19;
export const BOARD_FEATURES = 26;
