// The names of cards, piles and rule sets. They are at the bottom of the project because errors speak of them.

/** The four suits. */
export type Suit = 'clubs' | 'spades' | 'hearts' | 'diamonds';

/** 1 is the Ace, 11 the Jack, 12 the Queen and 13 the King. */
export type Rank = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13;

/** What is printed on a card. Two cards in the game share each face. */
export interface Face {
  /** 1 to 13. */
  readonly rank: Rank;
  /** The suit. */
  readonly suit: Suit;
}

/** The four ways a foundation is built. */
export type FoundationKind = 'straight' | 'odd' | 'even' | 'king';

/** A foundation, such as `odd-hearts`. */
export type FoundationId = `${FoundationKind}-${Suit}`;

/** A reserve: 0 to 7 are the upper row from the left, 8 to 15 the lower. */
export type ReserveId = `reserve-${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15}`;

/** A pile that a card can be played from. */
export type Source = 'waste' | ReserveId;

/** Any pile on the table. */
export type PileId = 'stock' | Source | FoundationId;

/** The name of a rule set. */
export type RuleSet = 'standard' | 'strict' | 'classic' | 'pysol';
