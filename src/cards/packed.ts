import type { Face } from '../base/names.js';
import { KING, SUITS } from './card.js';

/** A face as one small number, for the search and the simulator: the suit above four bits of rank. */
export type PackedCard = number;

export const RANK_BITS = 4;
export const RANK_MASK = 15;

/** No card has rank 0. */
export const NO_CARD = 0;
/** Every packed card is below this. */
export const PACKED_CARDS = 64;

/** `suit` is a place in `SUITS`. */
export function packedCard(suit: number, rank: number): PackedCard {
  return (suit << RANK_BITS) | rank;
}

export function pack(face: Face | null): PackedCard {
  return face ? packedCard(SUITS.indexOf(face.suit), face.rank) : NO_CARD;
}

export function suitOf(card: PackedCard): number {
  return card >> RANK_BITS;
}

export function rankOf(card: PackedCard): number {
  return card & RANK_MASK;
}

/** The inverse of `faceNumber`, for a number from 1 to 52. */
export function packFaceNumber(number: number): PackedCard {
  const suit = ((number - 1) / KING) | 0;
  return packedCard(suit, number - suit * KING);
}

/** The number that the simulator shows its users: the face's place in `FACES`, counted from 1, or 0 for none. */
export function faceNumber(card: PackedCard): number {
  return suitOf(card) * KING + rankOf(card);
}
