import { fail } from '../errors.js';
import { isRecord, quote, words } from '../input.js';
import { FACES, type Face, faceCode, RANK_LETTERS, SUIT_LETTERS } from './card.js';

/** Several cards: text such as `"QH 10♠ 3c"`, or an array of such words or of faces. */
export type CardList = string | readonly (string | Face)[];

const SUIT_SIGNS = `${SUIT_LETTERS}♣♠♥♦♧♤♡♢`;
const MAX_CARDS = 1000;

/** A suit's place in `SUITS`, from its capital letter or its symbol; -1 for any other character. */
export function suitIndex(sign: string): number {
  return SUIT_SIGNS.indexOf(sign.replace('❤', '♥')) % 4;
}

function findFace(item: unknown): Face | undefined {
  if (isRecord(item)) return FACES.find(({ rank, suit }) => rank === item.rank && suit === item.suit);
  if (typeof item !== 'string') return undefined;
  const code = words(item, 'invalid-card').join(' ').toUpperCase().replace(/^10/, 'T');
  if (code.length !== 2) return undefined;
  const rank = RANK_LETTERS.indexOf(code[0]);
  const suit = suitIndex(code[1]);
  return rank < 0 || suit < 0 ? undefined : FACES[suit * 13 + rank];
}

/** The words or entries of a card list, not yet read as cards. */
export function listItems(list: unknown, where: string): unknown[] {
  const items = typeof list === 'string' ? words(list, 'invalid-card') : list;
  if (!Array.isArray(items))
    fail('invalid-card', `Expected text or an array for ${where}, not ${quote(list)}.`);
  if (items.length > MAX_CARDS) fail('input-too-large', `There are over ${MAX_CARDS} cards in ${where}.`);
  return [...items];
}

export function readCard(item: unknown, index: number, where: string): Face {
  return (
    findFace(item) ??
    fail(
      'invalid-card',
      `Card ${index + 1} of ${where} is ${quote(item)}. Write a rank and a suit, as in QH or 10♠.`,
    )
  );
}

export function readCards(list: unknown, where: string): Face[] {
  return listItems(list, where).map((item, index) => readCard(item, index, where));
}

/** Writes cards as the text that `createGame` reads, such as `QH TS 3C`. An empty reserve is `--`. */
export function formatCards(cards: readonly (Face | null)[]): string {
  return cards.map((card) => (card ? faceCode(card) : '--')).join(' ');
}
