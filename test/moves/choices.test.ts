import { expect, test } from 'vitest';
import {
  createGame,
  describeAction,
  describeTable,
  formatActions,
  legalActions,
  moveToFoundation,
  parseMove,
  playerView,
} from '../../src/index.js';
import { anyState, check, table, thrown } from '../support/games.js';
import { code } from '../support/oracle.js';

const game = table({
  rules: 'strict',
  tops: { 'straight-hearts': '4H', 'odd-hearts': '3H' },
  reserves: '3D 9C 5H KS',
  waste: '7S 4C',
});

test.each([
  [
    'd',
    [
      'deal',
      'D',
      'Deal.',
      '**Deal**',
      'draw a card',
      'Deal from the stock',
      '```\nd\n```',
      'Move: deal',
      '1. d',
      '12.  d',
      '```text\nd\n```',
      '**My move**: deal',
      'd'.padStart(200, '*'),
    ],
  ],
  ['weC', ['w', 'waste', '4c', '♣4', 'the top of the waste', '4 of clubs from waste', '`weC`', 'w even']],
  [
    'r1oD',
    [
      'r1',
      '1',
      '1.',
      'Reserve 1',
      'reserve-0',
      '3d',
      '3♦️',
      '🃃',
      '_3 of diamonds_',
      'three of diamonds to the foundation',
      '> R1OD!',
      '3d to odd of diamonds',
      '3d --> odds',
    ],
  ],
  [
    'r3oH',
    [
      '5 of hearts to odd',
      '5h odd',
      'r3 o',
      '5H -> odd-hearts',
      "I'll play the 5♥ on the odd pile.",
      '5h to hearts odd',
      '5h → hearts odd',
    ],
  ],
  ['r3sH', ['5h to s', 'r3 straight', '5 hearts to straight']],
])('%s is read', (notation, texts) => {
  for (const text of texts) {
    const move = parseMove(game, text);
    expect(move.ok && formatActions([move.action]), text).toBe(notation);
  }
});

test.each([
  ['ambiguous-move', ['5h', 'r3', '5h to hearts']],
  ['card-not-available', ['7s', '3d from r2', '3d from the waste']],
  ['wrong-rank', ['9c', '3d to even']],
  ['wrong-suit', ['3d to odd clubs', '3d to clubs']],
  ['king-too-early', ['king of spades', 'King of spades to king', 'ks king']],
  [
    'unreadable-move',
    [
      '',
      'r0',
      'r17',
      '17',
      '0',
      'deal twice',
      'd'.padStart(201, '*'),
      'do not deal',
      '3d or 5h',
      'd d',
      '5h to odd or straight',
      '5h to r1',
      'd '.repeat(500),
    ],
  ],
])('%s', (cause, texts) => {
  for (const text of texts) {
    const move = parseMove(game, text);
    expect(move.code, text).toEqual(cause);
    expect(formatActions(move.choices ?? []), text).toEqual(cause === 'ambiguous-move' ? 'r3sH r3oH' : '');
  }
});

test.each([
  ['7s', 'The 7 of spades is not in a reserve or on top of the waste.', undefined],
  ['3d from 2', 'Cannot read "3d from 2" as a move. Try deal, w, r3, 5h, or 5h to odd.', undefined],
  ['3d from reserve-11', 'The 3 of diamonds is not in reserve 12.', 'reserve-11'],
  ['3d from the waste', 'The 3 of diamonds is not on top of the waste.', 'waste'],
  [
    '5h',
    'The 5 of hearts fits the straight hearts foundation and the odd hearts foundation. Say which.',
    undefined,
  ],
  ['12', 'No foundation can take the Queen of clubs yet.', 'reserve-11'],
])('%s is answered: %s', (text, message, pile) => {
  const move = parseMove(game, text);
  expect(move.ok).toBe(false);
  expect(move.message).toEqual(message);
  expect(move.details.pile).toEqual(pile);
});

test('nothing is a move in a finished game, or from an empty pile', () => {
  expect(parseMove(table({ rest: 'played' }), 'what now?')).toMatchObject({ code: 'game-over', choices: [] });
  expect(parseMove(createGame({ seed: 1 }), 'w to odd clubs').code).toBe('empty-source');
});

test('an action is described only if it is legal', () => {
  expect(describeAction(game, moveToFoundation('waste', 'even-clubs'))).toBe(
    'Play the 4 of clubs from the waste to the even clubs foundation.',
  );
  expect(thrown(() => describeAction(game, moveToFoundation('waste', 'odd-clubs'))).code).toBe('wrong-rank');
});

test('every legal action reads back from its sentence and its notation', () => {
  check(100, anyState, (state) => {
    for (const action of legalActions(state)) {
      for (const text of [describeAction(state, action), formatActions([action])])
        expect(parseMove(playerView(state), text)).toEqual({ ok: true, action });
    }
  });
});

test('the table in words fits its width, has the whole waste in order, and hides the stock', () => {
  check(100, anyState, (state) => {
    const text = describeTable(state, { width: 32 });
    expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(32);
    expect(/Waste.*Reserves/s.exec(text)[0].match(/\b\w[CSHD]\b/g) ?? []).toEqual(
      state.waste.map(code).reverse(),
    );
    expect(describeTable(playerView(state), { width: 32 })).toBe(text);
  });
  expect(describeTable(game)).toContain('hearts: straight 5H, odd 5H, even 4H, king KH after odd is done');
  expect(thrown(() => describeTable(createGame(), { width: 31 })).code).toBe('invalid-argument');
});

test('the table in words, whole', () => {
  const ending = table({ tops: { 'king-hearts': null }, rest: 'played' });
  const empties = Array.from({ length: 15 }, (_, at) => `r${at + 2} empty`).join(', ');
  const complete = 'straight complete, odd complete, even complete';
  expect(describeTable(ending, { width: Number.POSITIVE_INFINITY }).split('\n')).toEqual([
    'Standard rules, playing.',
    'Stock: 0 cards',
    'Waste: empty',
    `Reserves: r1 KH, ${empties}`,
    'Foundations need (T is 10):',
    `clubs: ${complete}, king complete`,
    `spades: ${complete}, king complete`,
    `hearts: ${complete}, king KH`,
    `diamonds: ${complete}, king complete`,
  ]);
  const line = `hearts: ${complete}, king KH`;
  expect(describeTable(ending, { width: line.length })).toContain(line);
});
