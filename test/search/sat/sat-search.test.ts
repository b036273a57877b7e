import { expect, test } from 'vitest';
import { applyAction, createGame, playerView, seededRandom } from '../../../src/index.js';
import { Board } from '../../../src/search/board.js';
import { DepthFirstSearch } from '../../../src/search/depth-first/depth-first-search.js';
import { LostPositions } from '../../../src/search/depth-first/lost-positions.js';
import { not } from '../../../src/search/sat/literals.js';
import { SatSearch } from '../../../src/search/sat/sat-search.js';
import { SatSolver } from '../../../src/search/sat/sat-solver.js';
import { Verdict } from '../../../src/search/verdict.js';
import { solve } from '../../../src/solver.js';
import { SCALE, table } from '../../support/games.js';
import { reducedGame } from '../../support/reduced.js';

test('a board that has been played on gets the verdict of depth-first search', () => {
  const won = table({ rest: 'played' });
  const random = seededRandom('played on');
  const outcomes = new Set();
  for (let round = 0; round < 200 * SCALE; round++) {
    const board = new Board().load(reducedGame(won, random));
    for (let deals = 0; deals < 6; deals++) {
      board.deal();
      board.pop();
      if (board.credit() < 0) board.takeBack();
    }
    const search = new SatSearch(board);
    let outcome = Verdict.Unknown;
    for (let run = 0; run < 200 && outcome === Verdict.Unknown; run++) outcome = search.run(1e9);
    expect(outcome, `round ${round}`).toBe(new DepthFirstSearch(board).decide(1e9));
    outcomes.add(outcome);
  }
  expect(outcomes.size).toBe(2);
});

test('the sizes that the fixed arrays rely on are asserted', () => {
  const small = new SatSolver(2);
  const only = small.newLiteral();
  expect(() => small.newLiteral()).toThrow('variables');
  small.addLimit([only], 1);
  expect(() => small.addLimit([only], 1)).toThrow('two limits');
  expect(() => Array.from({ length: 256 }, () => small.addLimit([], 1))).toThrow('limits');
});

test('the table of lost positions answers only for its own keys, as it grows', () => {
  const lost = new LostPositions();
  const [few, more] = [Int32Array.of(1, 1, 1, 1), Int32Array.of(1, 3, 1, 1)];
  const scratch = new Int32Array(3);
  const key = (value) => scratch.fill(7).fill(value + 8, value % 3, (value % 3) + 1);
  for (let value = 0; value < 44_000; value += 2) {
    lost.makeRoom();
    lost.add(key(value), more);
  }
  const known = (value) => lost.has(key(value), more);
  expect(Array.from({ length: 4000 }, (_, index) => index * 10 + 1).filter(known)).toEqual([]);
  for (const value of [0, 100, 43_998]) expect(known(value), `key ${value}`).toBe(true);
  expect(lost.has(key(0), few)).toBe(false);
  expect(lost.has(key(0), more.with(3, 3))).toBe(true);
});

test('a board for a view holds the cards of the stock, in an order of its own', () => {
  const game = applyAction(createGame({ seed: 1 }), { type: 'deal' });
  const sortedCards = (stateOrView) => new Board().load(stateOrView).cards.toSorted();
  expect(sortedCards(playerView(game))).toEqual(sortedCards(game));
});

test('the end of a winning line is won down to the last card, in the waste or in the stock', () => {
  const sizes = new Set();
  for (const seed of [1, 2, 3]) {
    let game = createGame({ seed });
    for (const action of solve(game).actions) {
      game = applyAction(game, action);
      if (game.stock.length > 0) continue;
      sizes.add(game.waste.length);
      for (const ending of [game, { ...game, waste: [], stock: game.waste }])
        expect(new DepthFirstSearch(new Board().load(ending)).decide(1e6)).toBe(Verdict.Winnable);
    }
  }
  expect([...sizes]).toEqual(expect.arrayContaining([0, 1, 2]));
});

test('nothing is added or taken as forced while a decision is in force', () => {
  const sat = new SatSolver(2);
  const only = sat.newLiteral();
  expect(sat.solve(Number.POSITIVE_INFINITY)).toBe(Verdict.Winnable);
  expect(sat.isTrue(not(only))).toBe(true);
  for (const call of [
    () => sat.isForced(not(only)),
    () => sat.addClause(only),
    () => sat.addLimit([only], 1),
  ])
    expect(call).toThrow('a decision is in force');
  sat.restart();
  expect(sat.isForced(not(only))).toBe(false);
});

test('a clause whose literals are all false already cannot be satisfied', () => {
  const sat = new SatSolver(2);
  const only = sat.newLiteral();
  sat.addClause(only);
  sat.addClause(not(only));
  expect(sat.solve(Number.POSITIVE_INFINITY)).toBe(Verdict.Unwinnable);
});
