import { expect, test } from 'vitest';
import {
  createGame,
  formatCards,
  loadGame,
  parseActions,
  parseShareCode,
  seededRandom,
  seedFromText,
} from '../../src/index.js';
import { thrown } from '../support/games.js';

const game = { ...createGame({ seed: 1 }), seed: null };
const deck = formatCards([...game.reserves, ...game.stock.toReversed()]);
const suits = (signs) => deck.replace(/[CSHD]/g, (suit) => signs['CSHD'.indexOf(suit)]);

test.each([
  ['lower case', deck.toLowerCase()],
  ['10 for T', deck.replaceAll('T', '10')],
  ['black symbols', suits('♣♠♥♦')],
  ['white symbols', suits('♧♤♡♢')],
  ['emoji', suits(['♣\ufe0f', '♠\ufe0e', '❤\ufe0f', '♦\ufe0f'])],
  ['commas', `${deck.replaceAll(' ', ',')},`],
  ['semicolons', deck.replaceAll(' ', ' ; ')],
  ['odd spaces', deck.replaceAll(' ', '\t\u00a0\u3000\u0085\u200b')],
  ['a byte-order mark, CRLF and blank lines', `\ufeff\r\n${deck.replaceAll(' ', '\r\n\r\n')}\r\n`],
  ['a pasted JSON array', JSON.stringify(deck.split(' '))],
  ['full-width forms', deck.replaceAll('K', 'Ｋ').replaceAll(' ', '，')],
  ['an untidy array', deck.split(' ').map((card) => ` ${card.toLowerCase().replace('t', '10')}\r`)],
])('cards with %s', (_, cards) => {
  expect(createGame({ cards })).toEqual(game);
});

test.each([
  '1H',
  '11H',
  'HH',
  'QX',
  'Q',
  'QHH',
  'Q X',
  'Q10',
  '010H',
  '',
  7,
  null,
  { rank: 14, suit: 'clubs' },
  { rank: 3, suit: 'cups' },
])('%j is no card', (card) => {
  expect(thrown(() => createGame({ cards: ['3D', card] }))).toMatchObject({
    code: 'invalid-card',
    message: expect.stringMatching(
      /^Card 2 of the deck (is|has) .+\. Write a rank and a suit, as in QH or 10♠\.$/,
    ),
  });
});

test.each([
  1234,
  1234n,
  '#1234',
  '# 1234',
  '1,234',
  '1 234',
  "1'234",
  '1_234',
  '0001234',
  '#ms1234',
  'MS1234',
  '\ufeff 1234\r\n',
  '１２３４',
])('%s is deal 1234', (seed) => {
  expect(createGame({ seed }).seed).toBe('1234');
});

test.each([
  [0, '0'],
  [-0, '0'],
  ['000', '0'],
  ['12,345,678,901', '12345678901'],
  ['ms31999', '31999'],
  ['#ms032000', 'ms32000'],
  [Number.MAX_SAFE_INTEGER, '9007199254740991'],
  [`00${'9'.repeat(200)}`, '9'.repeat(200)],
])('deal number %# is recorded in one spelling', (seed, recorded) => {
  expect(createGame({ seed }).seed).toBe(recorded);
});

test.each([
  ['it has a decimal point', ['1.5', 1.5, '1.234', '12.', '12.']],
  ['it is negative', ['-1', -1, -1n, '−1']],
  ['it has an exponent, so write out its digits', ['12e4', '1.5E+30', '1e-7']],
  ['it is empty', ['', ' \n', '#']],
  [
    'it may be several numbers, or its digits are not grouped evenly',
    ['1,23', '1234,567', '1,234 567', '12 34', '1-2', '123-456', '1,2345', '1,2_4', '1,_34', '1,23_'],
  ],
  [
    'it must be made of digits',
    ['abc', '0x10', '10²', '12#', 'ms', 'a1e4', '1e4a', 'a1.5', '1.5a', '1ms2', 'a1,23', '1,23a', Number.NaN],
  ],
  [
    'a number past 2^53 has lost digits, so pass it as a string or a bigint',
    [2 ** 53, Number.POSITIVE_INFINITY],
  ],
  [
    'it has more than 200 digits',
    ['1'.repeat(201), 10n ** 200n, '1'.repeat(999_999), `1${',000'.repeat(200_000)}`],
  ],
  ['"ms" deals end at 8589934591', ['ms8589934592']],
  ['it must be a number, a bigint or a string', [null, true, {}, [1], Symbol()]],
])('a deal number is refused because %s', (cause, seeds) => {
  for (const seed of seeds) {
    const { code, message } = thrown(() => createGame({ seed }));
    expect(code).toBe('invalid-seed');
    expect(message.split(' as a deal number: ')[1]).toEqual(`${cause}.`);
  }
});

test('a rule set is read in either case', () => {
  expect(createGame({ seed: 1, rules: ' PySol\n' }).rules).toBe('pysol');
});

test('text over 1 MB is refused by every reader', () => {
  const readers = [
    loadGame,
    parseActions,
    parseShareCode,
    seedFromText,
    (seed) => createGame({ seed }),
    (cards) => createGame({ cards }),
  ];
  for (const read of readers) {
    expect(thrown(() => read(' '.repeat(1_000_001)))).toMatchObject({
      code: 'input-too-large',
      message: 'The text is over the limit of 1 MB.',
    });
  }
  expect(createGame({ cards: deck.padEnd(1_000_000) })).toEqual(game);
  expect(thrown(() => createGame({ cards: Array(1001) }))).toMatchObject({
    code: 'input-too-large',
    message: 'There are over 1000 entries in cards.',
  });
  expect(thrown(() => createGame({ cards: Array(1000).fill('AS') })).code).toBe('wrong-deck');
});

test.each([
  ['\u001b[2J\u202e', '"\\u{1b}[2J\\u{202e}"'],
  ['x'.repeat(40), `"${'x'.repeat(40)}"`],
  ['x'.repeat(41), `"${'x'.repeat(40)}…"`],
  [true, 'true'],
  [{}, 'an object'],
])('a message quotes input %# briefly and inertly', (seed, shown) => {
  expect(thrown(() => createGame({ seed })).message).toContain(`Cannot use ${shown} as`);
});

// Daily deals and seeded runs rely on these for good. Never update them.
test('text gives a fixed deal number', () => {
  expect(seedFromText('2026-12-25')).toBe('68912653362838264477');
  expect(seedFromText('\ufeff2026-12-26\r\n')).toBe('69448618156663920364');
  expect(seedFromText('👑 cafe\u0301')).toBe('79422272330080280925');
  expect(thrown(() => seedFromText(new Date()))).toMatchObject({
    code: 'invalid-seed',
    message: 'Expected text, but got a Date.',
  });
});

test('a letter may carry 256 accents, and no more', () => {
  const accented = (count) => `e${'\u0301'.repeat(count)}`;
  expect(seedFromText(accented(256))).toMatch(/^\d{20}$/);
  expect(thrown(() => seedFromText(accented(257)))).toMatchObject({
    code: 'input-too-large',
    details: { field: 'accents', most: 256 },
  });
});

test('a seed gives fixed random numbers', () => {
  const random = seededRandom(42);
  expect([random(), random()].map((value) => value * 2 ** 32)).toEqual([3378679890, 2913732196]);
});
