import { fail } from '../base/errors.js';
import { checkLength, cleanText, isRecord, quote, refuseType, words } from '../base/input.js';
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

/** Several cards: text such as `"QH 10♠ 3c"`, or an array of such words or of faces. */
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

/** Unicode has a row of 16 characters for each suit, with a Knight between the Jack and the Queen. */
const FIRST_GLYPH = 0x1f0a0;
const GLYPH_ROW = 16;
const GLYPH_RANKS = ' A23456789TJ QK';
const GLYPH_SUITS = 'SHDC';

/** A suit's place in `SUITS`, from its letter, its symbol or its name; -1 for anything else. */
export function suitIndex(text: string): number {
  const sign = text.toUpperCase().replace('❤', '♥');
  if (sign.length === 1) return SUIT_SIGNS.indexOf(sign) % SUIT_COUNT;
  return SUITS.findIndex((suit) => [sign, `${sign}S`].includes(suit.toUpperCase()));
}

/** A rank from its letter, its digits or its name; 0 for anything else. Some libraries write a Ten as 0. */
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

/** The face that a word or an object stands for, if any. */
export function findFace(item: unknown): Face | undefined {
  if (isRecord(item)) return faceOf(item.rank ?? item.value, item.suit);
  if (typeof item !== 'string') return undefined;
  const text = words(item, 'invalid-card').join(' ');
  if (/^[🂡-🃞]$/u.test(text)) {
    const glyph = (text.codePointAt(0) as number) - FIRST_GLYPH;
    return faceOf(GLYPH_RANKS[glyph % GLYPH_ROW], GLYPH_SUITS[Math.floor(glyph / GLYPH_ROW)]);
  }
  // Two signs, perhaps with the copy number of our ids, or two words, perhaps with "of".
  const [, first, second] =
    /^(10|.)(10|.)(?:-[12])?$/.exec(text) ?? /^([^ _-]+)[ _-](?:of[ _-])?([^ _-]+)$/i.exec(text) ?? [];
  return faceOf(first, second) ?? faceOf(second, first);
}

/** A list's field in a player's words. A field with a hyphen is a foundation's id. */
function listName(field: string): string {
  return field === 'cards' ? 'the deck' : `the ${field.replace(/-(.*)/, ' $1 foundation')}`;
}

/** The words or entries of a card list, not yet read as cards. */
function listItems(list: unknown, field: string): unknown[] {
  // The three words of "3 of diamonds" are kept together, and a card's character is a word by itself.
  const items =
    typeof list === 'string'
      ? (words(list, 'invalid-card')
          .join(' ')
          .match(/[🂡-🃞]|[^\s🂡-🃞]+(?: of \S+)?/giu) ?? [])
      : list;
  if (!Array.isArray(items))
    refuseType(field, `text or an array for ${listName(field)}`, list, 'invalid-card');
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

/** Like {@link readCards}, for a list in which `null` or any dash is an empty place. */
export function readPlaces(list: unknown, field: string): (Face | null)[] {
  return listItems(list, field).map((item, index) =>
    item === null || (typeof item === 'string' && /^\p{Pd}+$/u.test(item))
      ? null
      : readCard(item, index, field),
  );
}

/** Writes cards as the text that `createGame` reads, such as `QH TS 3C`. An empty reserve is `--`. */
export function formatCards(cards: readonly (Face | null)[]): string {
  if (!Array.isArray(cards)) refuseType('cards', 'an array of cards', cards, 'invalid-card');
  return cards.map((card, index) => (card ? faceCode(readCard(card, index, 'list')) : '--')).join(' ');
}

function readOneCard(card: Face): Face {
  return findFace(card) ?? refuseType('card', 'a card', card, 'invalid-card');
}

/** A card's spoken name, such as `Queen of hearts`. */
export function cardName(card: Face): string {
  return faceName(readOneCard(card));
}

/** What it takes to draw a card: a rank such as `10` or `Q`, a suit such as `♥`, and its colour. */
export function cardParts(card: Face): { rank: string; suit: string; color: 'red' | 'black' } {
  const { rank, suit } = readOneCard(card);
  return {
    rank: RANK_LETTERS[rank - 1].replace('T', '10'),
    suit: SUIT_SYMBOLS[SUITS.indexOf(suit)],
    color: suit === 'hearts' || suit === 'diamonds' ? 'red' : 'black',
  };
}
