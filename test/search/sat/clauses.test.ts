import { expect, test } from 'vitest';
import { Clause, Clauses, WATCH_SIZE } from '../../../src/search/sat/clauses.js';

const LITERALS = 2000;
const GIVEN = 0;
const [LOW_GLUE, HIGH_GLUE] = [6, 7];
const allOpen = new Int8Array(LITERALS);

const add = (clauses, literals, glue) => clauses.add(Int32Array.from(literals), literals.length, glue);

/** The clauses that a literal watches. */
function watchedBy({ words, watches, watchStarts, watchEnds }, literal) {
  const found = [];
  for (let at = watchStarts[literal]; at < watchEnds[literal]; at += WATCH_SIZE) {
    const clause = Math.abs(watches[at + 1]);
    const first = clause + Clause.Literals;
    found.push([...words.subarray(first, first + words[clause + Clause.Size])]);
  }
  return found;
}

test('thinning drops a satisfied clause whole, and only the false literals of another', () => {
  const clauses = new Clauses(LITERALS);
  add(clauses, [10, 12, 20], GIVEN);
  add(clauses, [21, 10, 14], GIVEN);
  clauses.reduce(allOpen.with(20, 1).with(21, -1));
  expect([10, 12, 14, 21].map((literal) => watchedBy(clauses, literal))).toEqual([
    [[10, 14]],
    [],
    [[10, 14]],
    [],
  ]);
});

test('a learned clause of high glue goes once it is unused, and one of the problem never does', () => {
  const clauses = new Clauses(LITERALS);
  for (const glue of [HIGH_GLUE, GIVEN, LOW_GLUE]) add(clauses, [10, 12, 100 + glue], glue);
  const gluesLeft = () => {
    clauses.reduce(allOpen);
    return watchedBy(clauses, 10).map((literals) => literals[2] - 100);
  };
  expect(gluesLeft()).toEqual([HIGH_GLUE, GIVEN, LOW_GLUE]);
  expect(gluesLeft()).toEqual([GIVEN, LOW_GLUE]);
});

test('a full store gives up learned clauses, and keeps those of the problem', () => {
  const clauses = new Clauses(LITERALS);
  // With its header, such a clause takes 1,000 words.
  const long = Array.from({ length: 997 }, (_, at) => 100 + at);
  for (let count = 0; count < 2000; count++) add(clauses, long, LOW_GLUE);
  add(clauses, [10, 12], GIVEN);
  expect(clauses.isFull()).toBe(false);
  add(clauses, long, LOW_GLUE);
  expect(clauses.isFull()).toBe(true);
  for (const learnedLeft of [1000, 0]) {
    clauses.reduce(allOpen);
    expect(watchedBy(clauses, 100).length).toEqual(learnedLeft);
    expect(watchedBy(clauses, 10)).toEqual([[10, 12]]);
  }
});
