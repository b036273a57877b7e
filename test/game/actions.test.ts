import { expect, test } from 'vitest';
import { deal, sameAction } from '../../src/game/actions.js';

test('a deal is a deal, even if its host has written where the card goes', () => {
  expect(sameAction(deal(), { ...deal(), from: 'stock', to: 'waste' })).toBe(true);
  expect(sameAction(deal(), { type: 'undo' })).toBe(false);
  expect(sameAction(deal(), undefined)).toBe(false);
});
