import { expect, test } from 'vitest';
import { breakTie } from '../../src/bots/tie-break.js';

/** Plans with these log odds, the best first, and these first steps. */
const plans = (values, steps = [...values.keys()]) => ({
  values,
  best: 0,
  bestFirst: () => [...values.keys()],
  firstStep: (plan) => steps[plan],
});
const laterIsBetter = (plan) => plan;

test('a near tie goes to the plan that does better after the deal', () => {
  expect(breakTie(plans([1, 0.9]), laterIsBetter)).toBe(1);
  expect(breakTie(plans([1, 0.9]), (plan) => -plan)).toBe(0);
});

test('a clear lead, or a settled game, is not overruled', () => {
  expect(breakTie(plans([1, 0.8]), laterIsBetter)).toBe(0);
  expect(breakTie(plans([3.5, 3.45]), laterIsBetter)).toBe(0);
  expect(breakTie(plans([-3.5, -3.55]), laterIsBetter)).toBe(0);
});

test('a plan with the same first step is no alternative', () => {
  expect(breakTie(plans([1, 0.95, 0.9], [7, 7, 8]), laterIsBetter)).toBe(2);
});
