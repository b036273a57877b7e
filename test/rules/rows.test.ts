import { expect, test } from 'vitest';
import { createGame, describeRules, ruleSets } from '../../src/index.js';
import { MAX_STOCK } from '../../src/rules/counts.js';
import { ROWS } from '../../src/rules/rows.js';

// The next three tests hold what the search, the network and share codes assume of every rule set.
test.each(ruleSets)('under the %s rules, each rank is on exactly two foundations', (rules) => {
  const ranks = Object.values(describeRules(rules).sequences).flat();
  const twoOfEach = Array.from({ length: 26 }, (_, at) => 1 + Math.floor(at / 2));
  expect(ranks.sort((a, b) => a - b)).toEqual(twoOfEach);
});

test.each(ruleSets)('under the %s rules, a king foundation takes only a King', (rules) => {
  const { king, kingWaits } = ROWS[rules];
  expect(kingWaits ? [13] : [13, null]).toContain(king);
});

test('the ids of the rule sets count up from 0, and fit the eight flags of an observation', () => {
  expect(ruleSets.map((rules) => ROWS[rules].id)).toEqual([...ruleSets.keys()]);
  expect(ruleSets.length).toBeLessThanOrEqual(8);
});

test('each rule set has a label', () => {
  expect(ruleSets.map((rules) => describeRules(rules).label)).toEqual([
    'Standard',
    'Strict',
    'Classic',
    'PySolFC',
  ]);
});

test('the fewest reserves leave the largest stock', () => {
  expect(createGame({ seed: 1, reserveCount: 8 }).stock).toHaveLength(MAX_STOCK);
});
