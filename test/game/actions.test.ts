import { expect, test } from 'vitest';
import { deal, sameAction } from '../../src/game/actions.js';

test('a deal is a deal, even if its host has written where the card goes', () => {
  const others = [{ ...deal(), from: 'stock', to: 'waste' }, { type: 'undo' }, undefined];
  expect(others.map((other) => sameAction(deal(), other))).toEqual([true, false, false]);
});
