// Stands in for vitest when the suite is bundled for Stryker. Starting vitest for each of 1,500 mutants takes
// hours, and most mutants fail a test within milliseconds. The matchers are vitest's own.
import { chai, JestAsymmetricMatchers, JestChaiExpect, JestExtend } from '@vitest/expect';
import { spyOn } from '@vitest/spy';

globalThis[Symbol.for('expect-global')] = chai.expect;
globalThis[Symbol.for('$$jest-matchers-object')] ??= {};
for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);

export const { expect } = chai;
export const vi = { spyOn };

/** Runs at once, so that the first failure ends the process. Every test of the engine is synchronous. */
export const test = (_, body) => body();
test.each = (rows) => (_, body) => {
  for (const row of rows) body(...(rows.every(Array.isArray) ? row : [row]));
};
export const describe = test;
