import { expect, test } from 'vitest';

// The rows are compiled at import, and a bad one throws there. Stryker counts that only if it fails a test.
test('every rule set compiles, and has a place for each card of two decks', async () => {
  const { RULES } = await import('../../src/rules/rules.js');
  const places = Object.values(RULES).map(({ foundations }) => foundations.flatMap(({ ranks }) => ranks));
  expect(places.map(({ length }) => length)).toEqual([104, 104, 104, 104]);
});

test('a card goes to the two foundations of its suit that have its rank', async () => {
  const { RULES } = await import('../../src/rules/rules.js');
  const idsFor = (suit, rank) => RULES.standard.foundationsFor[suit][rank].map(({ id }) => id);
  expect(idsFor('hearts', 5)).toEqual(['straight-hearts', 'odd-hearts']);
  expect(idsFor('clubs', 6)).toEqual(['straight-clubs', 'even-clubs']);
});
