import { expect, test } from 'vitest';
import { deal, formatActions, moveToFoundation, parseActions } from '../../src/index.js';
import { thrown } from '../support/games.js';
import { EVERY_ACTION } from '../support/oracle.js';

test('every action round-trips, in either case', () => {
  const text = formatActions(EVERY_ACTION);
  for (const form of [text, text.toUpperCase(), text.toLowerCase()])
    expect(parseActions(form)).toEqual(EVERY_ACTION);
});

test('reserves count from 1', () => {
  const actions = [
    deal(),
    moveToFoundation('waste', 'king-spades'),
    moveToFoundation('reserve-0', 'even-hearts'),
  ];
  expect(formatActions(actions)).toBe('d wkS r1eH');
  expect(parseActions('\ufeffd;\r\nwk♤, r01e♥\ufe0f\n')).toEqual(actions);
  expect(parseActions(' ')).toEqual([]);
});

test.each(['r0sC', 'r17sC', 'wxC', 'wsX', 'ws', 'dd', 'xwsC', 'wsCx'])('%s is no action', (word) => {
  expect(thrown(() => parseActions(`d ${word}`))).toMatchObject({
    code: 'invalid-notation',
    message: expect.stringContaining(`Action 2 is "${word}"`),
  });
});

test('only text is read, and only actions are written', () => {
  expect(thrown(() => parseActions(1)).code).toBe('invalid-notation');
  expect(thrown(() => formatActions(deal()))).toMatchObject({
    code: 'invalid-argument',
    message: expect.stringContaining('a list of actions'),
  });
  const bad = [
    null,
    { type: 'undo', from: 'waste', to: 'odd-clubs' },
    moveToFoundation('hand', 'odd-clubs'),
    moveToFoundation('waste', 'hand'),
  ];
  for (const action of bad) {
    expect(thrown(() => formatActions([deal(), action]))).toMatchObject({
      code: 'malformed-action',
      message: 'Action 2 is not a deal or a move.',
    });
  }
});

test('move numbers may have several digits, and a comment parts two moves', () => {
  expect(parseActions('10. d{and}d')).toEqual([deal(), deal()]);
});

test('a bad action is refused by its number', () => {
  expect(thrown(() => formatActions([deal(), null])).details).toEqual({
    reason: 'malformed-action',
    number: 2,
  });
});
