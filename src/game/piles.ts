import { SUITS, type Suit } from '../cards/card.js';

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

export const KINDS: readonly FoundationKind[] = ['straight', 'odd', 'even', 'king'];
export const RESERVE_COUNT = 16;

export const RESERVES: readonly ReserveId[] = Array.from(
  { length: RESERVE_COUNT },
  (_, index) => `reserve-${index}` as ReserveId,
);

/** The waste, then the reserves: reserve `n` is source `n + 1`. */
export const SOURCES: readonly Source[] = ['waste', ...RESERVES];

/** Suit by suit: a foundation's index is `suit * 4 + kind`. */
export const FOUNDATIONS: readonly FoundationId[] = SUITS.flatMap((suit) =>
  KINDS.map((kind): FoundationId => `${kind}-${suit}`),
);

export function byFoundation<T>(value: (id: FoundationId) => T): Record<FoundationId, T> {
  return Object.fromEntries(FOUNDATIONS.map((id) => [id, value(id)])) as Record<FoundationId, T>;
}

/** A pile's spoken name, such as `odd hearts foundation`. People count from 1: `reserve-0` is `reserve 1`. */
export function pileName(pile: PileId): string {
  const reserve = RESERVES.indexOf(pile as ReserveId);
  if (reserve >= 0) return `reserve ${reserve + 1}`;
  return FOUNDATIONS.includes(pile as FoundationId) ? `${pile.replace('-', ' ')} foundation` : pile;
}
