import { fail } from '../base/errors.js';
import { quote } from '../base/input.js';
import type { FoundationId, FoundationKind, PileId, ReserveId, Source } from '../base/names.js';
import { SUITS } from '../cards/card.js';
import { MAX_RESERVES } from './counts.js';

export const KINDS: readonly FoundationKind[] = ['straight', 'odd', 'even', 'king'];

export const RESERVES: readonly ReserveId[] = Array.from(
  { length: MAX_RESERVES },
  (_, index) => `reserve-${index}` as ReserveId,
);

/** The piles that a card can be played from. The waste has index 0, `reserve-0` has index 1, and so on. */
export const SOURCES: readonly Source[] = ['waste', ...RESERVES];

/** The ids of all foundations, sorted by suit, and within a suit in the order of `KINDS`. */
export const FOUNDATIONS: readonly FoundationId[] = SUITS.flatMap((suit) =>
  KINDS.map((kind): FoundationId => `${kind}-${suit}`),
);

export function isFoundation(pile: unknown): pile is FoundationId {
  return FOUNDATIONS.includes(pile as FoundationId);
}

/** The index of a reserve id in `RESERVES`, or -1 if the value is not a reserve id. */
export function reserveIndex(pile: unknown): number {
  return RESERVES.indexOf(pile as ReserveId);
}

export function isPile(pile: unknown): pile is PileId {
  return pile === 'stock' || SOURCES.includes(pile as Source) || isFoundation(pile);
}

export function failPile(pile: unknown): never {
  const input = quote(pile);
  fail('no-such-pile', `Expected a pile id such as "waste", but got ${input}.`, { input });
}

export function byFoundation<T>(value: (pile: FoundationId) => T): Record<FoundationId, T> {
  return Object.fromEntries(FOUNDATIONS.map((pile) => [pile, value(pile)])) as Record<FoundationId, T>;
}

/**
 * A pile's name for players, such as `odd hearts foundation`. Reserves are numbered from 1, so `reserve-0` is
 * `reserve 1`.
 */
export function pileName(pile: PileId): string {
  if (!isPile(pile)) failPile(pile);
  const reserve = reserveIndex(pile);
  if (reserve >= 0) return `reserve ${reserve + 1}`;
  return isFoundation(pile) ? `${pile.replace('-', ' ')} foundation` : pile;
}
