import { expect, test } from 'vitest';
import { applyAction, createGame, deal, formatTable, tableLayout } from '../../src/index.js';
import { table } from '../support/games.js';

test('draws the table in the traditional layout', () => {
  expect(formatTable(applyAction(createGame({ seed: 1 }), deal()))).toBe(`\
king     king     straight straight straight straight king     king
[  ]     [  ]     [AC]     [AS]     [AH]     [AD]     [  ]     [  ]
even     even     odd      odd      odd      odd      even     even
[2C]     [2S]     [AC]     [AS]     [AH]     [AD]     [2H]     [2D]

r1       r2       r3       r4       r5       r6       r7       r8
[3D]     [5H]     [JC]     [KH]     [5S]     [5H]     [KC]     [KC]
r9       r10      r11      r12      r13      r14      r15      r16
[8D]     [JD]     [8C]     [6C]     [6H]     [TC]     [8D]     [4C]

                           stock 75 waste 1
                           [##]     [JS]

standard rules, playing`);
});

test('draws no king piles under classic, and an empty stock as a gap', () => {
  const text = formatTable(table({ rules: 'classic', rest: 'played' }));
  expect(text).not.toMatch(/king|#/);
  expect(text).toMatch(/classic rules, won$/);
});

test('gives every pile a cell of its own, with each king pile above its even pile', () => {
  const places = tableLayout();
  const cell = (id) => places.find(({ pile }) => pile === id);
  expect(new Set(places.map(({ row, column }) => row * 8 + column)).size).toBe(34);
  expect(cell('king-hearts')).toEqual({ pile: 'king-hearts', row: 0, column: cell('even-hearts').column });
  expect(tableLayout('classic')).toHaveLength(30);
});
