// Reads and writes cards as text, in the many spellings that people and other libraries use.

import { fail } from '../base/errors.js';
import { checkLength, cleanText, failType, isRecord, quote, words } from '../base/input.js';
import type { Face } from '../base/names.js';
import {
  FACES,
  faceCode,
  faceName,
  isFace,
  KING,
  RANK_LETTERS,
  SUIT_COUNT,
  SUIT_LETTERS,
  SUITS,
} from './card.js';

/** A list of cards: a string such as `"QH 10♠ 3c"`, or an array of such card names or of {@link Face} objects. */
export type CardList = string | readonly (string | Face)[];

const SUIT_SYMBOLS = '♣♠♥♦';
const SUIT_SIGNS = `${SUIT_LETTERS}${SUIT_SYMBOLS}♧♤♡♢`;
const RANK_WORDS = [
  'ACE',
  'TWO',
  'THREE',
  'FOUR',
  'FIVE',
  'SIX',
  'SEVEN',
  'EIGHT',
  'NINE',
  'TEN',
  'JACK',
  'QUEEN',
  'KING',
];
const MAX_CARDS = 1000;

/**
 * The code point at which Unicode's playing cards start. Each suit has 16 code points. Unicode has an extra card, the
 * Knight, between the Jack and the Queen, so `GLYPH_RANKS` has a gap there.
 */
const FIRST_GLYPH = 0x1f0a0;
const GLYPH_ROW = 16;
const GLYPH_RANKS = ' A23456789TJ QK';
const GLYPH_SUITS = 'SHDC';

/** Reads a suit from its letter, symbol or name. Returns its index in `SUITS`, or -1 if the text is not a suit. */
export function suitIndex(text: string): number {
  const sign = text.toUpperCase().replace('❤', '♥');
  if (sign.length === 1) return SUIT_SIGNS.indexOf(sign) % SUIT_COUNT;
  return SUITS.findIndex((suit) => [sign, `${sign}S`].includes(suit.toUpperCase()));
}

/**
 * Reads a rank from its letter, digits or name. Returns 0 if the text is not a rank. The text "0" is short for "10", so
 * `0H` is the Ten of hearts.
 */
export function rankIn(text: string): number {
  const sign = text.toUpperCase().replace(/^1?0$/, 'T');
  return (sign.length === 1 ? RANK_LETTERS : RANK_WORDS).indexOf(sign) + 1;
}

function faceOf(rank: unknown, suit: unknown): Face | undefined {
  const number = typeof rank === 'string' ? rankIn(cleanText(rank, 'invalid-card')) : rank;
  const index = typeof suit === 'string' ? suitIndex(cleanText(suit, 'invalid-card')) : -1;
  return isFace({ rank: number, suit: SUITS[index] })
    ? FACES[index * KING + (number as number) - 1]
    : undefined;
}

/** Reads a card from a string or an object. Returns `undefined` if the value is not a card. */
export function findFace(item: unknown): Face | undefined {
  if (isRecord(item)) return faceOf(item.rank ?? item.value, item.suit);
  if (typeof item !== 'string') return undefined;
  const text = words(item, 'invalid-card').join(' ');
  if (/^[🂡-🃞]$/u.test(text)) {
    const glyph = (text.codePointAt(0) as number) - FIRST_GLYPH;
    return faceOf(GLYPH_RANKS[glyph % GLYPH_ROW], GLYPH_SUITS[Math.floor(glyph / GLYPH_ROW)]);
  }
  // Match a short form such as "QH" or the card id "QH-1", or a long form such as "queen of hearts".
  const [, first, second] =
    /^(10|.)(10|.)(?:-[12])?$/.exec(text) ?? /^([^ _-]+)[ _-](?:of[ _-])?([^ _-]+)$/i.exec(text) ?? [];
  return faceOf(first, second) ?? faceOf(second, first);
}

/**
 * Converts the name of an input field that holds cards to words for an error message. For example, `odd-clubs` becomes
 * "the odd clubs foundation", and `waste` becomes "the waste".
 */
function listName(field: string): string {
  return field === 'cards' ? 'the deck' : `the ${field.replace(/-(.*)/, ' $1 foundation')}`;
}

/** Splits a card list into its items, without checking that each item is a card. */
function listItems(list: unknown, field: string): unknown[] {
  // Keep a name such as "3 of diamonds" together. A Unicode playing card is an item even with no space around it.
  const items =
    typeof list === 'string'
      ? (words(list, 'invalid-card')
          .join(' ')
          .match(/[🂡-🃞]|[^\s🂡-🃞]+(?: of \S+)?/giu) ?? [])
      : list;
  if (!Array.isArray(items)) failType(field, `text or an array for ${listName(field)}`, list, 'invalid-card');
  checkLength(field, items, MAX_CARDS);
  return [...items];
}

function readCard(item: unknown, index: number, field: string): Face {
  const face = findFace(item);
  if (face) return face;
  const part = isRecord(item) && (faceOf(KING, item.suit) ? 'rank' : 'suit');
  const [input, number] = [quote(part ? item[part] : item), index + 1];
  const fault = part ? `has the ${part}` : 'is';
  fail(
    part ? `unreadable-${part}` : 'unreadable-card',
    `Card ${number} of ${listName(field)} ${fault} ${input}. Write a rank and a suit, as in QH or 10♠.`,
    { field, input, number },
  );
}

export function readCards(list: unknown, field: string): Face[] {
  return listItems(list, field).map((item, index) => readCard(item, index, field));
}

/** Like `readCards`, but an item may also be `null` or a dash, which stands for an empty reserve. */
export function readReserves(list: unknown, field: string): (Face | null)[] {
  return listItems(list, field).map((item, index) =>
    item === null || (typeof item === 'string' && /^\p{Pd}+$/u.test(item))
      ? null
      : readCard(item, index, field),
  );
}

/** Writes cards as the text that `createGame` reads, such as `QH TS 3C`. An empty reserve is `--`. */
export function formatCards(cards: readonly (Face | null)[]): string {
  if (!Array.isArray(cards)) failType('cards', 'an array of cards', cards, 'invalid-card');
  return cards.map((card, index) => (card ? faceCode(readCard(card, index, 'list')) : '--')).join(' ');
}

function readOneCard(card: Face): Face {
  return findFace(card) ?? failType('card', 'a card', card, 'invalid-card');
}

/** A card's full name, such as `Queen of hearts`. */
export function cardName(card: Face): string {
  return faceName(readOneCard(card));
}

/** The parts that you need to draw a card: a rank such as `10` or `Q`, a suit symbol such as `♥`, and the colour. */
export function cardParts(card: Face): { rank: string; suit: string; color: 'red' | 'black' } {
  const { rank, suit } = readOneCard(card);
  return {
    rank: RANK_LETTERS[rank - 1].replace('T', '10'),
    suit: SUIT_SYMBOLS[SUITS.indexOf(suit)],
    color: suit === 'hearts' || suit === 'diamonds' ? 'red' : 'black',
  };
}
