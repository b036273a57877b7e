// Stands in for vitest when the suite is bundled for Stryker. Starting vitest for thousands of mutants takes
// hours, and most mutants fail a test within milliseconds. The matchers are vitest's own.
import { readFileSync, writeFileSync } from 'node:fs';
import { chai, JestAsymmetricMatchers, JestChaiExpect, JestExtend } from '@vitest/expect';
import { spyOn } from '@vitest/spy';

globalThis[Symbol.for('expect-global')] = chai.expect;
globalThis[Symbol.for('$$jest-matchers-object')] ??= {};
for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);

export const { expect } = chai;
export const vi = { spyOn };

// A first run notes the places that reach each mutant: 'load', a file such as '3', or a test in it such as '3.7'.
const REACH_FILE = 'test/built/reach.json';
const isNoting = Boolean(process.env.NOTE_REACH);
const mutant = process.env.__STRYKER_ACTIVE_MUTANT__;
const reach = mutant ? JSON.parse(readFileSync(REACH_FILE, 'utf8')) : {};
const places = mutant ? (reach[mutant]?.split(' ') ?? []) : ['load'];
let [file, place, count] = [0, 'load', 0];
const noted = {};
// Hot loops call this billions of times, so it does little unless the place is new.
const lastPlaces = Array(20_000).fill(null);
globalThis.noteReach = (id) => {
  if (lastPlaces[id] === place) return;
  lastPlaces[id] = place;
  noted[id] ??= new Set();
  noted[id].add(place);
};
const isReachedIn = (where) => places.includes('load') || places.includes(`${file}`) || places.some(where);

export async function runFiles(loadLibrary, files) {
  await loadLibrary();
  for (; file < files.length; file++) {
    [place, count] = [`${file}`, 0];
    if (isReachedIn((each) => each.startsWith(`${file}.`))) await files[file]();
  }
  if (isNoting)
    writeFileSync(
      REACH_FILE,
      JSON.stringify(noted, (_, value) => (value instanceof Set ? [...value].join(' ') : value)),
    );
}

/** Runs at once, so that the first failure ends the process. Every test of the engine is synchronous. */
export const test = (_, body) => {
  place = `${file}.${count++}`;
  if (isReachedIn((each) => each === place)) body();
  place = `${file}`;
};
test.each = (rows) => (_, body) => {
  for (const row of argumentsOf(rows)) test(_, () => body(...row));
};
export const describe = (_, body) => body();
describe.each = (rows) => (_, body) => {
  for (const row of argumentsOf(rows)) body(...row);
};
const argumentsOf = (rows) => (rows.every(Array.isArray) ? rows : rows.map((row) => [row]));
