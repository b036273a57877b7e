// The same budget gives the same result on every run and every machine, so the work for a deal is a fixed number. A
// rule that prunes wrongly seldom changes a verdict, but it nearly always changes that number. After a deliberate change
// to clause learning, renew its rows. Those of depth-first search stay: daily deals rest on them.

import { expect, test } from 'vitest';
import { finish } from '../../src/base/work.js';
import { createGame, seededRandom } from '../../src/index.js';
import { Board } from '../../src/search/board.js';
import { ExactSearch } from '../../src/search/exact-search.js';
import { LearningSearch } from '../../src/search/learning/learning-search.js';
import { not } from '../../src/search/learning/literals.js';
import { Sat } from '../../src/search/learning/sat.js';
import { Outcome } from '../../src/search/outcome.js';
import { Planner } from '../../src/search/planner.js';
import { Search } from '../../src/search/search.js';

const boardOf = (rules, seed) => new Board().load(createGame({ rules, seed, reserveCount: 8 }));

function workOf(Kind, rules, seed) {
  const search = new Kind(boardOf(rules, seed));
  let outcome = Outcome.Undecided;
  while (outcome === Outcome.Undecided && search.nodes < 1e6) outcome = search.run(1e6);
  return `${Outcome[outcome]} in ${search.nodes}`;
}

test.each([
  ['standard', 7, 'Won in 2215'],
  ['strict', 3, 'Lost in 5010'],
  ['classic', 4, 'Lost in 2296'],
  ['pysol', 21, 'Won in 6853'],
  ['strict', 5, 'Won in 17754'],
])('depth-first search on %s deal %i: %s', (rules, seed, work) => {
  expect(workOf(Search, rules, seed)).toBe(work);
});

test.each([
  [2, 295, 4],
  [16, 906, 12],
])('a planner of width %i lists %i plans in a game, and is complete %i times', (width, plans, complete) => {
  const board = new Board().load(createGame({ seed: 3 }));
  const planner = new Planner(board, { evaluate: () => board.slack() + board.wasteSize / 2 }, width);
  const counts = { plans: 0, complete: 0 };
  while (board.stockSize() > 0) {
    planner.makePlans(18);
    counts.plans += planner.count;
    counts.complete += Number(planner.isComplete);
    const [best] = planner.bestFirst();
    expect(best).toBe(planner.best);
    planner.approach(best);
    board.deal();
  }
  expect(counts).toEqual({ plans, complete });
});

test.each([
  ['strict', 11, 'Lost in 36934'],
  ['classic', 8, 'Lost in 43353'],
  ['strict', 7, 'Won in 138650'],
])('clause learning on %s deal %i: %s', (rules, seed, work) => {
  expect(workOf(LearningSearch, rules, seed)).toBe(work);
});

test('depth-first search keeps to its budget', () => {
  const search = new Search(boardOf('standard', 1));
  expect([search.finish(500), search.nodes]).toEqual([Outcome.Undecided, 500]);
});

test('the exact search changes over to clause learning, and keeps to its budget in both', () => {
  for (const budget of [500, 21_000, 23_000]) {
    const search = new ExactSearch(boardOf('standard', 1));
    expect([finish(search.decide(budget)), search.nodes]).toEqual([Outcome.Undecided, budget]);
  }
});

// Each takes thousands of conflicts, so its clauses are thinned on the way.
test.each([
  [7, 'Lost in 5325666'],
  [2, 'Won in 3069206'],
])('random formula %i: %s', (seed, work) => {
  const random = seededRandom(seed);
  const sat = new Sat(171);
  const variables = Array.from({ length: 170 }, () => sat.newLiteral());
  const clauses = Array.from({ length: 724 }, () => {
    const three = new Set();
    while (three.size < 3) three.add(variables[Math.floor(random() * variables.length)]);
    return [...three].map((literal) => (random() < 0.5 ? not(literal) : literal));
  });
  for (const clause of clauses) sat.addClause(...clause);
  const outcome = sat.solve(Number.POSITIVE_INFINITY);
  expect(`${Outcome[outcome]} in ${sat.work()}`).toBe(work);
  expect(clauses.every((clause) => clause.some((literal) => sat.isTrue(literal)))).toBe(
    outcome === Outcome.Won,
  );
});

// The solver gets no spare variable, so long chains of reasons reach the end of the room for them.
test.each([
  [7, 'Won in 392'],
  [8, 'Lost in 9355534'],
])('%i pigeons and 7 holes: %s', (pigeons, work) => {
  const holes = 7;
  const sat = new Sat(pigeons * holes + 1);
  const sits = Array.from({ length: pigeons }, () => Array.from({ length: holes }, () => sat.newLiteral()));
  for (const pigeon of sits) sat.addLimit(pigeon.map(not), holes - 1);
  for (let hole = 0; hole < holes; hole++) {
    const inHole = sits.map((pigeon) => pigeon[hole]);
    sat.addLimit(inHole, 1);
  }
  const outcome = sat.solve(Number.POSITIVE_INFINITY);
  expect(`${Outcome[outcome]} in ${sat.work()}`).toBe(work);
});
