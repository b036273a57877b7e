import { bitAt, lowestIndex, withoutLowestBit } from '../base/bits.js';
import { type PackedCard, rankOf } from '../cards/packed.js';

/*
 * One suit is two integers, each with two **lanes** of 13 rank bits. Bit 0 is the Ace, and the high lane starts
 * at bit 16.
 *
 * - A set of **cards**: the low lane has the ranks present at least once, the high lane those present twice.
 * - A set of **slots** on the foundations. Every rank has two slots, one in each lane. The straight pile
 *   owns low slots, the odd and even piles own high slots, and the king pile owns the slot that is left.
 */

const LANE_SHIFT = 16;
export const ALL_RANKS = 0x1fff;
/** Both copies of every rank, or both slots. */
export const BOTH_LANES = 0x1fff_1fff;

function countBits(): Uint8Array {
  const counts = new Uint8Array(ALL_RANKS + 1);
  for (let bits = 1; bits <= ALL_RANKS; bits++) counts[bits] = counts[withoutLowestBit(bits)] + 1;
  return counts;
}

const BIT_COUNTS = /* @__PURE__ */ countBits();

export function rankBit(rank: number): number {
  return 1 << (rank - 1);
}

/** The rank bit of a card. */
export function bitOf(card: PackedCard): number {
  return rankBit(rankOf(card));
}

export function lowLane(set: number): number {
  return set & ALL_RANKS;
}

export function highLane(set: number): number {
  return set >> LANE_SHIFT;
}

export function inHighLane(ranks: number): number {
  return ranks << LANE_SHIFT;
}

export function inBothLanes(ranks: number): number {
  return ranks | inHighLane(ranks);
}

/** For each slot, the other slot of its rank. */
export function twinSlots(slots: number): number {
  return highLane(slots) | inHighLane(lowLane(slots));
}

export function count(set: number): number {
  return BIT_COUNTS[lowLane(set)] + BIT_COUNTS[highLane(set)];
}

/** How many of a rank's two bits are set. */
export function copies(set: number, rank: number): number {
  return bitAt(set, rank - 1) + bitAt(highLane(set), rank - 1);
}

/** The rank of the lowest member of a set that lies within one lane. */
export function lowestRank(set: number): number {
  return (lowestIndex(set) % LANE_SHIFT) + 1;
}

export function withCard(cards: number, bit: number): number {
  return cards | bit | inHighLane(cards & bit);
}

export function withoutCard(cards: number, bit: number): number {
  return cards ^ (cards & inHighLane(bit) || bit);
}

/** The cards that fill a set of slots. */
export function cardsIn(slots: number): number {
  return lowLane(slots) | highLane(slots) | inHighLane(lowLane(slots) & highLane(slots));
}
