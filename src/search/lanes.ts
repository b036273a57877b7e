import { bitAt, lowestIndex, withoutLowestBit } from '../base/bits.js';
import { type PackedCard, rankOf } from '../cards/packed.js';

// Bitboards for one suit. A bitboard is an integer with two **lanes** of 13 bits, one bit for each rank. The low lane
// starts at bit 0 with the Ace, and the high lane starts at bit 16. There are two kinds of bitboard:
//
// - A set of **cards**. The low lane has the ranks that are present at least once, and the high lane those present
//   twice.
// - A set of **slots**, which are the places for cards on the foundations. Each rank has one slot in each lane. The
//   straight foundation's slots are in the low lane, and the odd and even foundations' are in the high lane. The king
//   foundation has whichever King slot is left.

const LANE_SHIFT = 16;
export const ALL_RANKS = 0x1fff;
/** A bitboard with every bit of both lanes set: all 26 cards of a suit, or all 26 foundation slots. */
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

/** The bit for a card's rank, in the low lane. */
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

/** Swaps the two lanes, which maps each foundation slot to the other slot of the same rank. */
export function twinSlots(slots: number): number {
  return highLane(slots) | inHighLane(lowLane(slots));
}

/** The number of set bits in a bitboard. */
export function count(set: number): number {
  return BIT_COUNTS[lowLane(set)] + BIT_COUNTS[highLane(set)];
}

/** How many copies of a rank a bitboard has: 0, 1 or 2. */
export function copies(set: number, rank: number): number {
  return bitAt(set, rank - 1) + bitAt(highLane(set), rank - 1);
}

/** The rank of a bitboard's lowest set bit, in whichever lane that bit is. */
export function lowestRank(set: number): number {
  return (lowestIndex(set) % LANE_SHIFT) + 1;
}

/** Adds one copy of a rank to a set of cards. If the low lane has that rank already, the copy goes in the high lane. */
export function withCard(cards: number, bit: number): number {
  return cards | bit | inHighLane(cards & bit);
}

/**
 * Removes one copy of a rank from a set of cards: from the high lane if it is there, and otherwise from the low lane.
 */
export function withoutCard(cards: number, bit: number): number {
  return cards ^ (cards & inHighLane(bit) || bit);
}

/** Converts a set of filled foundation slots to the set of cards that are in them. */
export function cardsIn(slots: number): number {
  return lowLane(slots) | highLane(slots) | inHighLane(lowLane(slots) & highLane(slots));
}
