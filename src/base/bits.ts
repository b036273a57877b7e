// Helpers for bit sets. A bit set is an integer in which bit `n` is set if the number `n` is a member.

/** Keeps only the lowest set bit. Returns 0 if no bit is set. */
export function lowestBit(bits: number): number {
  return bits & -bits;
}

export function withoutLowestBit(bits: number): number {
  return bits & (bits - 1);
}

/** The index of the lowest set bit, counted from 0. */
export function lowestIndex(bits: number): number {
  return highestIndex(lowestBit(bits));
}

/** A mask of all the bits below the lowest set bit. If no bit is set, the mask has every bit. */
export function belowLowestBit(bits: number): number {
  return lowestBit(bits) - 1;
}

/** The value of the bit at `index`: 1 or 0. */
export function bitAt(bits: number, index: number): number {
  return (bits >> index) & 1;
}

/** The index of the highest set bit, counted from 0. */
export function highestIndex(bits: number): number {
  return 31 - Math.clz32(bits);
}
