import { SUITS, type Suit } from '../cards/card.js';
import { MAX_RESERVES } from './counts.js';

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

export const RESERVES: readonly ReserveId[] = Array.from(
  { length: MAX_RESERVES },
  (_, index) => `reserve-${index}` as ReserveId,
);

/** The waste, then the reserves: reserve `n` is source `n + 1`. */
export const SOURCES: readonly Source[] = ['waste', ...RESERVES];

/** Suit by suit, and within a suit in the order of `KINDS`. */
export const FOUNDATIONS: readonly FoundationId[] = SUITS.flatMap((suit) =>
  KINDS.map((kind): FoundationId => `${kind}-${suit}`),
);

export function isFoundation(pile: unknown): pile is FoundationId {
  return FOUNDATIONS.includes(pile as FoundationId);
}

/** A reserve's place in `RESERVES`, or -1 for anything else. */
export function reserveIndex(pile: unknown): number {
  return RESERVES.indexOf(pile as ReserveId);
}

export function isPile(pile: unknown): pile is PileId {
  return pile === 'stock' || SOURCES.includes(pile as Source) || isFoundation(pile);
}

export function byFoundation<T>(value: (pile: FoundationId) => T): Record<FoundationId, T> {
  return Object.fromEntries(FOUNDATIONS.map((pile) => [pile, value(pile)])) as Record<FoundationId, T>;
}

/** A pile's spoken name, such as `odd hearts foundation`. People count from 1: `reserve-0` is `reserve 1`. */
export function pileName(pile: PileId): string {
  const reserve = reserveIndex(pile);
  if (reserve >= 0) return `reserve ${reserve + 1}`;
  return isFoundation(pile) ? `${pile.replace('-', ' ')} foundation` : pile;
}
