// Cards and piles in German. The other two files build their sentences from these.
import type { Face, PileId, Rank, Suit } from 'royal-rendezvous';

export const SUITS: Record<Suit, string> = {
  clubs: 'Kreuz',
  spades: 'Pik',
  hearts: 'Herz',
  diamonds: 'Karo',
};
const RANKS: Partial<Record<Rank, string>> = { 1: 'Ass', 11: 'Bube', 12: 'Dame', 13: 'König' };

/** The words that a pile's id is made of. */
const PILE_WORDS: Record<string, string> = {
  ...SUITS,
  stock: 'Talon',
  waste: 'Ablage',
  reserve: 'Reserve',
  straight: 'Reihe',
  odd: 'Ungerade',
  even: 'Gerade',
  king: 'Königsplatz',
};

export const rank = (value: Rank): string => RANKS[value] ?? String(value);

export const card = (face: Face): string => `${SUITS[face.suit]}-${rank(face.rank)}`;

export const cards = (list: readonly Face[]): string => list.map(card).join(', ') || 'nichts';

/** An id counts the reserves from 0, and a player counts them from 1. */
export function pile(id: PileId): string {
  return id
    .split('-')
    .map((part) => PILE_WORDS[part] ?? Number(part) + 1)
    .join(' ');
}
