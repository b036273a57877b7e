import type { Face, Rank, Suit } from '../base/names.js';

/** One of the 104 cards. */
export interface Card extends Face {
  /**
   * A unique id that never changes during a game, such as `7H-1`. The game has two decks, so there are two 7s of
   * hearts. The one that is turned face up first is `7H-1`, and the other is `7H-2`.
   */
  readonly id: string;
}

export const SUIT_COUNT = 4;
/** The King's rank. It is the highest, so it is also the number of ranks. */
export const KING = 13;

export const SUITS: readonly Suit[] = ['clubs', 'spades', 'hearts', 'diamonds'];
export const RANK_LETTERS = 'A23456789TJQK';
export const SUIT_LETTERS = 'CSHD';

/** The 52 faces, sorted by suit and then by rank. Shuffles start from this order. */
export const FACES: readonly Face[] = /* @__PURE__ */ SUITS.flatMap((suit) =>
  Array.from(RANK_LETTERS, (_, index) => Object.freeze({ rank: (index + 1) as Rank, suit })),
);

export function isFace(value: unknown): value is Face {
  const { rank, suit } = (value ?? {}) as Face;
  return Number.isInteger(rank) && rank >= 1 && rank <= KING && SUITS.includes(suit);
}

export function sameFace(a: Face | null | undefined, b: Face): boolean {
  return a?.rank === b.rank && a.suit === b.suit;
}

export function copiesOf(face: Face, cards: readonly (Face | null)[]): number {
  return cards.filter((card) => sameFace(card, face)).length;
}

/** The face's index in `FACES`. */
export function faceIndex({ rank, suit }: Face): number {
  return SUITS.indexOf(suit) * KING + rank - 1;
}

export function faceCode({ rank, suit }: Face): string {
  return RANK_LETTERS[rank - 1] + SUIT_LETTERS[SUITS.indexOf(suit)];
}

/** All 104 cards: the first copy of every face, and then the second copy of every face. */
export const CARDS: readonly Card[] = /* @__PURE__ */ [1, 2].flatMap((copy) =>
  FACES.map((face) => Object.freeze({ id: `${faceCode(face)}-${copy}`, rank: face.rank, suit: face.suit })),
);

const RANK_NAMES: Readonly<Record<number, string>> = { 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' };

export function rankName(rank: Rank): string {
  return RANK_NAMES[rank] ?? String(rank);
}

export function faceName({ rank, suit }: Face): string {
  return `${rankName(rank)} of ${suit}`;
}
