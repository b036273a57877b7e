import { expect, test } from 'vitest';
import { faceNumber, NO_CARD, PACKED_CARDS, pack, rankOf, suitOf } from '../../src/cards/packed.js';
import { cardName, cardParts, createView, formatCards } from '../../src/index.js';
import { thrown } from '../support/games.js';

const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUITS = ['clubs', 'spades', 'hearts', 'diamonds'];

test('every rank is read by its name', () => {
  expect(formatCards(RANKS.map((rank) => `${rank} of spades`))).toBe(
    'AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS',
  );
});

test.each(['queen heart', 'Queen_of_Hearts', 'hearts-queen', 'HQ', 'QH-2', '🂽'])('%s is QH', (card) => {
  expect(formatCards([card])).toBe('QH');
});

test.each([
  '20H',
  '20 hearts',
  '03 hearts',
  '🂽x',
  'x🂽',
  'xQH',
  'QH-3',
  'red queen hearts',
  'queen hearts red',
  { rank: 3, suit: 2 },
])('%j has no name', (card) => {
  expect(thrown(() => cardName(card))).toMatchObject({
    code: 'invalid-card',
    message: expect.stringMatching(/^Expected a card, but got /),
    details: { reason: 'wrong-type', field: 'card' },
  });
});

test('only a list of cards is written', () => {
  expect(thrown(() => formatCards('QH'))).toMatchObject({
    code: 'invalid-card',
    message: 'Expected an array of cards, but got "QH".',
    details: { field: 'cards' },
  });
  expect(thrown(() => formatCards(['QX'])).details.field).toBe('list');
});

test.each(['-x', 'x-'])('%s is not an empty reserve', (place) => {
  expect(thrown(() => createView({ waste: '', reserves: [place] })).details.reason).toBe('unreadable-card');
});

test('a packed card keeps its suit and rank, and is numbered from 1 to 52', () => {
  const faces = SUITS.flatMap((suit) => RANKS.map((_, at) => ({ suit, rank: at + 1 })));
  const cards = faces.map(pack);
  expect(cards.map((card) => ({ suit: SUITS[suitOf(card)], rank: rankOf(card) }))).toEqual(faces);
  expect(cards.map(faceNumber)).toEqual(faces.map((_, at) => at + 1));
  expect(Math.max(...cards)).toBeLessThan(PACKED_CARDS);
  expect(pack(null)).toEqual(NO_CARD);
  expect(faceNumber(NO_CARD)).toBe(0);
});

test('a card comes apart into what is printed on it', () => {
  expect(['TH', 'QS', '2D', 'AC'].map(cardParts)).toEqual([
    { rank: '10', suit: '♥', color: 'red' },
    { rank: 'Q', suit: '♠', color: 'black' },
    { rank: '2', suit: '♦', color: 'red' },
    { rank: 'A', suit: '♣', color: 'black' },
  ]);
});
