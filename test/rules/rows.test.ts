import { expect, test } from 'vitest';
import { createGame, describeRules, ruleSets } from '../../src/index.js';
import { MAX_STOCK } from '../../src/rules/counts.js';
import { ROWS } from '../../src/rules/rows.js';
import { compile } from '../../src/rules/rules.js';

const waiting = { id: 7, label: 'Waiting', straight: 13, odd: 11, king: 13, kingWaits: true };
const compileAdded = (row) => compile(row, ruleSets.length, [...Object.values(ROWS), row]);

test('a fifth row compiles', () => {
  expect(compileAdded(waiting).foundations).toHaveLength(16);
});

test.each([
  { id: 3 },
  { id: 8 },
  { id: -1 },
  { straight: 12 },
  { odd: 13 },
  { straight: 11, odd: 13, king: 12 },
  { odd: 13, king: null },
  { straight: 14, king: null, kingWaits: false },
  { straight: 14, odd: 13, king: null, kingWaits: false },
])('a row with %j is refused', (change) => {
  expect(() => compileAdded({ ...waiting, ...change })).toThrow('The Waiting rules cannot be played.');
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
