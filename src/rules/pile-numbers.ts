// Piles as small numbers, for the search and the simulator. They are places in the lists of `piles.ts`.

/** Places in `KINDS`. */
export enum Kind {
  Straight,
  Odd,
  Even,
  King,
}

export const KIND_COUNT = 4;
export const FOUNDATION_COUNT = 16;

/** The waste's place in `SOURCES`. */
export const WASTE_SOURCE = 0;

/** A foundation's place in `FOUNDATIONS`, from the places of its suit and its kind. */
export function foundationIndex(suit: number, kind: number): number {
  return suit * KIND_COUNT + kind;
}

/** The index divided by `KIND_COUNT`. */
export function foundationSuit(index: number): number {
  return index >> 2;
}

export function foundationKind(index: number): number {
  return index & (KIND_COUNT - 1);
}
