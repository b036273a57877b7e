/** Two decks. */
export const CARD_COUNT = 104;
/** All the Aces and four Twos start on the foundations. These are the rest, for the reserves and the stock. */
export const SHUFFLED_COUNT = 92;

export const MIN_RESERVES = 8;
/** The most reserves, which is also the traditional number and the default. */
export const MAX_RESERVES = 16;

/** The stock and the waste together never hold more cards. */
export const MAX_STOCK = SHUFFLED_COUNT - MIN_RESERVES;

/** Rule sets have ids below this. A share code has one digit for the id, and the network has rows for each. */
export const RULE_IDS = 8;

/** The highest rank that the traditional tip saves from the waste. */
export const LOW_RANK = 7;

/** The limit on a list of events. No game has half as many. */
export const MAX_EVENTS = 1000;
