import { expect, test } from 'vitest';
import { createGame, pileName, tableLayout } from '../../src/index.js';
import { thrown } from '../support/games.js';

test('people count the reserves from 1, and a pile that no game has has no name', () => {
  expect(['reserve-0', 'reserve-15', 'waste', 'odd-hearts'].map(pileName)).toEqual([
    'reserve 1',
    'reserve 16',
    'waste',
    'odd hearts foundation',
  ]);
  expect(thrown(() => pileName('reserve-16'))).toMatchObject({ code: 'no-such-pile' });
});

test.each([['spider', '"spider"']])(
  'the rule set %j is refused, and those that exist are named',
  (rules, input) => {
    expect(thrown(() => createGame({ rules }))).toMatchObject({
      code: 'invalid-rules',
      message: `There is no rule set ${input}. Choose one of standard, strict, classic, pysol.`,
      details: { reason: 'unknown-rules', input },
    });
  },
);

test('with no name, the rules are the standard ones', () => {
  expect(tableLayout()).toEqual(tableLayout('standard'));
});

test('a rule set that is not text is called that', () => {
  expect(thrown(() => createGame({ rules: {} }))).toMatchObject({
    code: 'invalid-rules',
    message: "Expected a rule set's name, but got an object. Choose one of standard, strict, classic, pysol.",
  });
});
