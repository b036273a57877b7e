import { expect, test } from 'vitest';
import { checkCallback, checkCount } from '../../src/base/input.js';
import { thrown } from '../support/games.js';

test('a count is a whole number within both its bounds', () => {
  const refusal = (value) => thrown(() => checkCount('count', value, 1, 3));
  expect([0, 1, 1.5, 3, 4, '2'].filter((value) => !refusal(value))).toEqual([1, 3]);
  expect(refusal(4)).toMatchObject({
    code: 'invalid-argument',
    message: 'count must be a whole number from 1 to 3, not 4.',
  });
});

test('a callback is a function, or left out', () => {
  const refusal = (value) => thrown(() => checkCallback('onGame', value));
  expect([undefined, null, () => {}].some(refusal)).toBe(false);
  expect(refusal('log')).toMatchObject({
    code: 'invalid-argument',
    message: 'Expected a function for onGame, but got "log".',
  });
});
