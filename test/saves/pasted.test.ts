// Text as people bring it, and slips that must not be misread.

import { expect, test } from 'vitest';
import { mergeResults, runArena } from '../../src/bots.js';
import * as engine from '../../src/index.js';
import { solve, solveAsync } from '../../src/solver.js';
import { table, thrown } from '../support/games.js';

const { createGame, formatCards, formatShareCode, loadGame, parseActions, parseShareCode, saveGame } = engine;
const first = createGame({ seed: 1 });
const game = parseActions('d r1oD d d').reduce(engine.applyAction, first);
const order = formatCards([...first.reserves, ...first.stock.toReversed()]).split(' ');

test.each([
  'D3',
  '♦3',
  '🃃',
  '3 of diamonds',
  'Three of Diamonds',
  '3_of_diamonds',
  'diamonds-3',
  '3D-1',
  { rank: '3', suit: 'diamonds' },
  { value: '3', suit: 'DIAMONDS' },
  { rank: 3, suit: '♦' },
])('%j is the 3 of diamonds', (card) => {
  expect(engine.cardName(card)).toBe('3 of diamonds');
  expect(createGame({ cards: order.with(0, card) }).reserves).toEqual(first.reserves);
  if (typeof card === 'string')
    expect(createGame({ cards: order.with(0, card).join(', ') }).stock).toEqual(first.stock);
});

test('every card reads back from its name and its id, and what is no card is refused', () => {
  const cards = [...first.stock, ...first.reserves];
  for (const write of [engine.cardName, (card) => card.id])
    expect(formatCards(cards.map(write))).toBe(formatCards(cards));
  expect(formatCards(['0C', '🂡', '🂽', '🃞', 'QH', null])).toBe('TC AS QH KC QH --');
  for (const card of ['🂬', '🂰', '1H', 'Kings', '3D-3', { rank: 0, suit: 'clubs' }])
    expect(thrown(() => formatCards([card])).code).toBe('invalid-card');
  expect(thrown(() => createGame({ cards: [{ rank: 3, suit: 'coins' }] })).message).toContain(
    'the suit "coins"',
  );
});

test('two whole decks lose their Aces and first Twos', () => {
  const cards = [...'2C 2S AC AS 2H AH AD 2D AC AS'.split(' '), ...order, 'AH', 'AD'];
  expect(createGame({ cards })).toEqual(createGame({ cards: order }));
  expect(thrown(() => createGame({ cards: cards.slice(0, -1) })).message).toMatch(/Missing: AD\.$/);
});

test.each(['—', '–', '-', '--'])('%s is an empty reserve', (dash) => {
  const won = table({ rest: 'played' });
  expect(createGame({ position: { ...won, reserves: `${dash} `.repeat(16) } })).toEqual(won);
});

test('deal numbers come in even groups', () => {
  for (const seed of ['12345-67890-12345-67890', '1234 5678 9012 3456 7890'])
    expect(createGame({ seed }).seed).toBe('12345678901234567890');
  expect(createGame({ seed: '1.234.567' }).seed).toBe('1234567');
  for (const seed of ['1.234', '100-200', '2026-12-25', '1,2345', '1,234.567', '1 2 3'])
    expect(thrown(() => createGame({ seed })).code).toBe('invalid-seed');
});

test.each([
  '1. d 2. r1oD',
  '1.d 2.r1oD.',
  '{opening} d r1oD',
  '# mine\nd # deal\nr1oD',
  '```text\nd r1oD\n```',
  '```d r1oD```',
  '`d` **r1oD**',
])('%j is two moves', (text) => expect(engine.formatActions(parseActions(text))).toBe('d r1oD'));

test('a share code is found in what surrounds it', () => {
  const code = formatShareCode(game);
  for (const text of [
    '"X"',
    '`X`',
    '<X>',
    'X.',
    '_X_',
    'https://example.com/my-game-2/#game=X&a=1',
    'url=%23game%3DX',
    '[X](#game=X)',
    'Try X, it is good',
  ]) {
    expect(parseShareCode(text.replaceAll('X', code))).toEqual(game);
  }
  expect(parseShareCode(`> see ${code.slice(0, 7)}\n> ${code.slice(7)} please`)).toEqual(game);
  expect(parseShareCode(`${code.slice(0, 7)} ${code.slice(7)}`)).toEqual(game);
  expect(parseShareCode('10n1—0-KH2J')).toEqual(first);
  expect(thrown(() => parseShareCode(`${code} 10n1--0-KH2J`))).toMatchObject({
    code: 'invalid-share-code',
    message: 'The text has more than one share code.',
    details: { reason: 'two-codes' },
  });
});

test('a save is read through what a chat or a hand does to it', () => {
  const save = saveGame(game);
  for (const text of [
    save.replace(/"(.*?)"/g, '“$1”'),
    `\`\`\`json\n${save}\n\`\`\``,
    save.replace('}', ',\n}'),
    save.replace(',"redo":""', ''),
    save.replace('}', ',}'),
    save.replaceAll(',', ',\n>> '),
  ]) {
    expect(loadGame(text)).toEqual(game);
  }
  expect(
    [save.slice(0, -9), save.replace(':', '')].map((text) => thrown(() => loadGame(text)).details.reason),
  ).toEqual(['save-cut-short', 'save-not-json']);
});

test('what would give another game or a wrong figure is refused', () => {
  for (const store of [saveGame, formatShareCode])
    expect(thrown(() => store({ ...game, log: game.log.slice(-2) })).code).toBe('invalid-state');
  for (const player of [{ solve: solveAsync }, { solve() {} }])
    expect(thrown(() => runArena(player, { count: 3 })).code).toBe('invalid-argument');
  const lostDeals = ['32000', '32001', '32002', '32003'];
  expect(
    thrown(() => mergeResults([{ ...runArena({ solve }, { count: 5 }), lostDeals }])).details.field,
  ).toBe('lostDeals');
  const junk = { rules: 'standard', foundations: 1, reserves: 1, waste: 1, log: 1, stock: 1 };
  expect(thrown(() => engine.gameReducer(game, { type: 'setGame', game: junk })).code).toBe('invalid-state');
  expect(engine.tapAction(table({ rules: 'strict', reserves: 'KS' }), 'reserve-0').code).toBe(
    'king-too-early',
  );
});

test('a run of accents that would take a minute to sort is refused', () => {
  expect(thrown(() => engine.seedFromText(`a${'\u0301\u0316'.repeat(100_000)}`)).code).toBe(
    'input-too-large',
  );
});

test.each([
  '32000 32001',
  '32000\n32001',
  '100\n200',
  '1 2345',
  '1234\t5678',
  '100\t200',
  '32000 32001 32002',
  '1234\u00a05678',
])('%j is not joined into one deal number', (seed) =>
  expect(thrown(() => createGame({ seed })).code).toBe('invalid-seed'),
);

test.each([
  ['```d r1oD\nd\n```', 'd r1oD d'],
  ['```d\nr1oD\n```', 'd r1oD'],
  ['```\nd\n``` r1oD', 'd r1oD'],
  ['#1 d #2 r1oD', 'd r1oD'],
  ['#1: d\n#2. r1oD', 'd r1oD'],
  ['#10 d #11r16eC #12 wsS', 'd r16eC wsS'],
  ['```wsS\nd\n```', 'wsS d'],
  ['d {d r1oD} d', 'd d'],
  ['d # 9D', 'd'],
  ['d # 10D\nd # 9H', 'd d'],
  ['# no moves yet, so d is next\n{}', ''],
  ['#1 opening\nd # then\u0085r1oD', 'd r1oD'],
])('no move of %j is dropped', (text, moves) => expect(engine.formatActions(parseActions(text))).toBe(moves));

test.each(['{d r1oD}', '#d r1oD', 'd #9D', saveGame(game), '```text d r1oD\n```'])(
  '%j is not read as no moves',
  (text) => expect(thrown(() => parseActions(text)).code).toBe('invalid-notation'),
);

test('card characters need nothing between them', () => {
  const glyph = ([rank, suit]) =>
    String.fromCodePoint(0x1f0a0 + 'SHDC'.indexOf(suit) * 16 + ' A23456789TJ QK'.indexOf(rank));
  expect(createGame({ cards: order.map(glyph).join('') })).toEqual(createGame({ cards: order }));
});

test('a version 1 save with another count of reserves is not opened as another game', () => {
  const withCount = (reserveCount) => JSON.stringify({ ...JSON.parse(saveGame(first)), reserveCount });
  expect(thrown(() => loadGame(withCount(8))).code).toBe('invalid-save');
  expect(loadGame(withCount(16))).toEqual(first);
});
