// Piles as small integers, for the search and the simulator. Each integer is an index into a list in `piles.ts`.

/** The kinds of foundation, as indexes into `KINDS`. */
export enum Kind {
  Straight,
  Odd,
  Even,
  King,
}

export const KIND_COUNT = 4;
export const FOUNDATION_COUNT = 16;

/** The index of the waste in `SOURCES`. */
export const WASTE_SOURCE = 0;

/** The index in `FOUNDATIONS` of the foundation with this suit and kind. */
export function foundationIndex(suit: number, kind: number): number {
  return suit * KIND_COUNT + kind;
}

/** The suit of a foundation. The shift divides the index by `KIND_COUNT`. */
export function foundationSuit(index: number): number {
  return index >> 2;
}

export function foundationKind(index: number): number {
  return index & (KIND_COUNT - 1);
}
