// @module-tag long
import { safePlays } from 'royal-rendezvous';
import { solve } from 'royal-rendezvous/solver';
import { expect, test } from 'vitest';
import { boldPlays, realPositions, tryRule } from '../support/safety.js';

const verdictOf = (game) => solve(game, { maxNodes: 20_000 }).verdict;

test('the solver finds no real position that a safe play loses, and catches a bolder rule', () => {
  expect(tryRule(safePlays, realPositions(), verdictOf, 1500)).toMatchObject({
    thrownAway: 0,
    winnable: 1500,
  });
  expect(tryRule(boldPlays, realPositions(), verdictOf, 1000).thrownAway).toBe(1);
});
