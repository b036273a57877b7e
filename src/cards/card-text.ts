import { fail } from '../errors.js';
import { checkLength, isRecord, quote, refuseType, words } from '../input.js';
import { FACES, type Face, faceCode, KING, RANK_LETTERS, SUIT_COUNT, SUIT_LETTERS } from './card.js';

/** Several cards: text such as `"QH 10♠ 3c"`, or an array of such words or of faces. */
export type CardList = string | readonly (string | Face)[];

const SUIT_SIGNS = `${SUIT_LETTERS}♣♠♥♦♧♤♡♢`;
const MAX_CARDS = 1000;

/** A suit's place in `SUITS`, from its capital letter or its symbol; -1 for any other character. */
export function suitIndex(sign: string): number {
  return SUIT_SIGNS.indexOf(sign.replace('❤', '♥')) % SUIT_COUNT;
}

function findFace(item: unknown): Face | undefined {
  if (isRecord(item)) return FACES.find(({ rank, suit }) => rank === item.rank && suit === item.suit);
  if (typeof item !== 'string') return undefined;
  const code = words(item, 'invalid-card').join(' ').toUpperCase().replace(/^10/, 'T');
  if (code.length !== 2) return undefined;
  const rank = RANK_LETTERS.indexOf(code[0]);
  const suit = suitIndex(code[1]);
  return rank < 0 || suit < 0 ? undefined : FACES[suit * KING + rank];
}

/** A list's field in a player's words. A field with a hyphen is a foundation's id. */
function listName(field: string): string {
  return field === 'cards' ? 'the deck' : `the ${field.replace(/-(.*)/, ' $1 foundation')}`;
}

/** The words or entries of a card list, not yet read as cards. */
export function listItems(list: unknown, field: string): unknown[] {
  const items = typeof list === 'string' ? words(list, 'invalid-card') : list;
  if (!Array.isArray(items))
    refuseType('invalid-card', field, `text or an array for ${listName(field)}`, list);
  checkLength(field, items, MAX_CARDS);
  return [...items];
}

export function readCard(item: unknown, index: number, field: string): Face {
  const face = findFace(item);
  if (face) return face;
  const [input, number] = [quote(item), index + 1];
  fail(
    'invalid-card',
    `Card ${number} of ${listName(field)} is ${input}. Write a rank and a suit, as in QH or 10♠.`,
    {
      reason: 'unreadable-card',
      field,
      input,
      number,
    },
  );
}

export function readCards(list: unknown, field: string): Face[] {
  return listItems(list, field).map((item, index) => readCard(item, index, field));
}

/** Writes cards as the text that `createGame` reads, such as `QH TS 3C`. An empty reserve is `--`. */
export function formatCards(cards: readonly (Face | null)[]): string {
  return cards.map((card) => (card ? faceCode(card) : '--')).join(' ');
}
