// The types that name cards, piles and rule sets. They are in `base`, the lowest layer, because error details use them.

/** The four suits. */
export type Suit = 'clubs' | 'spades' | 'hearts' | 'diamonds';

/** 1 is the Ace, 11 the Jack, 12 the Queen and 13 the King. */
export type Rank = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13;

/** A rank and a suit. The game has two decks, so each face appears on two cards. */
export interface Face {
  /** 1 to 13. */
  readonly rank: Rank;
  /** The suit. */
  readonly suit: Suit;
}

/** The four kinds of foundation. Each kind takes a different sequence of ranks. */
export type FoundationKind = 'straight' | 'odd' | 'even' | 'king';

/** A foundation, such as `odd-hearts`. */
export type FoundationId = `${FoundationKind}-${Suit}`;

/** The id of a reserve. Numbers 0 to 7 are the upper row from left to right, and 8 to 15 are the lower row. */
export type ReserveId = `reserve-${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15}`;

/** A pile that a card can be played from. */
export type Source = 'waste' | ReserveId;

/** Any pile on the table. */
export type PileId = 'stock' | Source | FoundationId;

/** The name of a rule set. */
export type RuleSet = 'standard' | 'strict' | 'classic' | 'pysol';
