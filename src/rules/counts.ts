/** The number of cards in two decks. */
export const CARD_COUNT = 104;
/**
 * The number of cards in the reserves and the stock at the start. The eight Aces and four Twos start on the
 * foundations.
 */
export const SHUFFLED_COUNT = 92;

export const MIN_RESERVES = 8;
/** The largest number of reserves. It is also the traditional number and the default. */
export const MAX_RESERVES = 16;

/** The largest number of cards that the stock and the waste can hold together. */
export const MAX_STOCK = SHUFFLED_COUNT - MIN_RESERVES;

/** Ranks up to this one count as low. The traditional advice is to keep low cards from being buried in the waste. */
export const LOW_RANK = 7;

/** The maximum number of items in a log, a batch of events or a redo list. A real game has fewer than 500 events. */
export const MAX_EVENTS = 1000;
