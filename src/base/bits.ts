// Sets of small numbers, held as the bits of an integer.

/** The lowest member alone, or 0 for the empty set. */
export function lowestBit(bits: number): number {
  return bits & -bits;
}

export function withoutLowestBit(bits: number): number {
  return bits & (bits - 1);
}

/** The place of the lowest member, counted from 0. */
export function lowestIndex(bits: number): number {
  return highestIndex(lowestBit(bits));
}

/** Every place below the lowest member. For the empty set, that is every place. */
export function belowLowestBit(bits: number): number {
  return lowestBit(bits) - 1;
}

/** 1 if `index` is a member, and 0 if not. */
export function bitAt(bits: number, index: number): number {
  return (bits >> index) & 1;
}

/** The place of the highest member, counted from 0. */
export function highestIndex(bits: number): number {
  return 31 - Math.clz32(bits);
}
