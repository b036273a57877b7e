import { expect, test } from 'vitest';
import { runWork } from '../../src/base/work.js';
import { createGame, seededRandom } from '../../src/index.js';
import { Board } from '../../src/search/board.js';
import { DepthFirstSearch } from '../../src/search/depth-first/depth-first-search.js';
import { ExactSearch } from '../../src/search/exact-search.js';
import { Planner } from '../../src/search/planner.js';
import { not } from '../../src/search/sat/literals.js';
import { SatSearch } from '../../src/search/sat/sat-search.js';
import { SatSolver } from '../../src/search/sat/sat-solver.js';
import { Verdict } from '../../src/search/verdict.js';

const boardOf = (rules, seed) => new Board().load(createGame({ rules, seed, reserveCount: 8 }));

function searched(Kind, rules, seed) {
  const search = new Kind(boardOf(rules, seed));
  let outcome = Verdict.Unknown;
  while (outcome === Verdict.Unknown && search.nodes < 1e7) outcome = search.run(1e7);
  return { outcome: Verdict[outcome], nodes: search.nodes };
}

// The only counts of nodes that are pinned. Daily deals rest on them, so they may never change.
test.each([
  ['standard', 7, 'Winnable in 2215'],
  ['strict', 3, 'Unwinnable in 5010'],
  ['classic', 4, 'Unwinnable in 2296'],
  ['pysol', 21, 'Winnable in 6853'],
  ['strict', 5, 'Winnable in 17754'],
])('depth-first search on %s deal %i: %s', (rules, seed, work) => {
  const { outcome, nodes } = searched(DepthFirstSearch, rules, seed);
  expect(`${outcome} in ${nodes}`).toBe(work);
});

test('a narrow planner that says it is complete has the plans of a wide one', () => {
  const board = new Board().load(createGame({ seed: 3 }));
  const evaluator = { evaluate: () => board.slack() + board.wasteSize / 2 };
  const [narrow, wide] = [2, 64].map((width) => new Planner(board, evaluator, width));
  const valuesOf = (planner) => planner.bestFirst().map((plan) => planner.values[plan]);
  const seen = new Set();
  while (board.stockSize() > 0) {
    for (const planner of [narrow, wide]) planner.makePlans(Number.POSITIVE_INFINITY);
    if (narrow.isComplete) expect(valuesOf(narrow)).toEqual(valuesOf(wide));
    seen.add(narrow.isComplete);
    expect(wide.bestFirst()[0]).toBe(wide.best);
    wide.playPops(wide.best);
    board.deal();
  }
  expect(seen.size).toBe(2);
});

test.each([
  ['strict', 11, 'Unwinnable'],
  ['classic', 8, 'Unwinnable'],
  ['strict', 7, 'Winnable'],
])('clause learning on %s deal %i: %s', (rules, seed, outcome) => {
  expect(searched(SatSearch, rules, seed).outcome).toBe(outcome);
});

test('depth-first search keeps to its budget', () => {
  const search = new DepthFirstSearch(boardOf('standard', 1));
  expect(search.decide(500)).toEqual(Verdict.Unknown);
  expect(search.nodes).toBe(500);
});

test('the exact search changes over to clause learning, and keeps to its budget in both', () => {
  for (const budget of [500, 21_000, 23_000]) {
    const search = new ExactSearch(boardOf('standard', 1));
    expect(runWork(search.decide(budget))).toEqual(Verdict.Unknown);
    expect(search.nodes).toEqual(budget);
  }
});

// Each takes thousands of conflicts, so its clauses are thinned on the way.
test.each([
  [7, 'Unwinnable'],
  [2, 'Winnable'],
])('random formula %i: %s', (seed, expected) => {
  const random = seededRandom(seed);
  const sat = new SatSolver(171);
  const variables = Array.from({ length: 170 }, () => sat.newLiteral());
  const clauses = Array.from({ length: 724 }, () => {
    const three = new Set();
    while (three.size < 3) three.add(variables[Math.floor(random() * variables.length)]);
    return [...three].map((literal) => (random() < 0.5 ? not(literal) : literal));
  });
  for (const clause of clauses) sat.addClause(...clause);
  const outcome = sat.solve(Number.POSITIVE_INFINITY);
  expect(Verdict[outcome]).toBe(expected);
  expect(clauses.every((clause) => clause.some((literal) => sat.isTrue(literal)))).toBe(
    outcome === Verdict.Winnable,
  );
});

// The solver gets no spare variable, so long chains of reasons reach the end of the room for them.
test.each([
  [7, 'Winnable'],
  [8, 'Unwinnable'],
])('%i pigeons and 7 holes: %s', (pigeons, expected) => {
  const holes = 7;
  const sat = new SatSolver(pigeons * holes + 1);
  const sits = Array.from({ length: pigeons }, () => Array.from({ length: holes }, () => sat.newLiteral()));
  for (const pigeon of sits) sat.addLimit(pigeon.map(not), holes - 1);
  for (let hole = 0; hole < holes; hole++) {
    const inHole = sits.map((pigeon) => pigeon[hole]);
    sat.addLimit(inHole, 1);
  }
  const outcome = sat.solve(Number.POSITIVE_INFINITY);
  expect(Verdict[outcome]).toBe(expected);
});
