import { expect, test } from 'vitest';
import { Board, DEAL, POP } from '../../src/search/board.js';
import { Planner } from '../../src/search/planner.js';
import { table } from '../support/games.js';

const boardOf = (game) => new Board().load(game);

test('the narrowest planner has room to dig through the longest waste', () => {
  // With its low cards on top, a sorted waste can be dug to the bottom.
  const sorted = table({});
  const [highest, ...waste] = sorted.stock.toReversed();
  const board = boardOf({ ...sorted, stock: [highest], waste });
  const planner = new Planner(board, { evaluate: () => -board.wasteSize }, 1);
  planner.makePlans();
  expect(planner.firstStep(planner.best)).toBe(POP);
  planner.playPops(planner.best);
  expect(board.wasteSize).toBe(0);
});

test('plans are ranked by their value, and each knows its first step', () => {
  const board = boardOf(table({ waste: '3S 3C' }));
  const planner = new Planner(board, { evaluate: () => -board.wasteSize }, 16);
  planner.makePlans();
  const firstSteps = planner.bestFirst().map((plan) => (planner.firstStep(plan) === DEAL ? 'deal' : 'pop'));
  expect(firstSteps).toEqual(['pop', 'pop', 'deal']);
  expect(planner.isComplete).toBe(true);
});

test('the close plans are the best of each first step, within a margin', () => {
  const board = boardOf(table({ waste: '3S 3C' }));
  const planner = new Planner(board, { evaluate: () => -board.wasteSize }, 16);
  planner.makePlans();
  const valuesWithin = (margin) => planner.closePlans(margin).map((plan) => 0 - planner.values[plan]);
  // One pop is closer to the best than a deal is, but it starts as the best does.
  expect([1.5, 2.5].map(valuesWithin)).toEqual([[0], [0, 2]]);
});
