import type { Face } from '../base/names.js';
import { KING, SUITS } from './card.js';

/**
 * A face packed into one integer, for the search and the simulator. The low four bits hold the rank, and the next two
 * the suit.
 */
export type PackedCard = number;

export const RANK_BITS = 4;
export const RANK_MASK = 15;

/** Stands for an empty pile. No real card packs to 0, because ranks start at 1. */
export const NO_CARD = 0;
/** The length of an array that is indexed by packed card. A packed card has six bits, so it is less than 64. */
export const PACKED_CARDS = 64;

/** Packs a card. `suit` is an index into `SUITS`. */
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

/**
 * Converts a card number, from 1 to 52, to a packed card. The simulator's public API identifies cards by these numbers.
 * This is the inverse of `faceNumber`.
 */
export function packFaceNumber(number: number): PackedCard {
  const suit = ((number - 1) / KING) | 0;
  return packedCard(suit, number - suit * KING);
}

/**
 * Converts a packed card to the number that identifies it in the simulator's public API. Clubs are 1 to 13, spades 14
 * to 26, hearts 27 to 39, and diamonds 40 to 52. `NO_CARD` gives 0.
 */
export function faceNumber(card: PackedCard): number {
  return suitOf(card) * KING + rankOf(card);
}
