import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REASONS } from '../../src/base/reasons.js';
import { MESSAGES } from '../support/messages.js';

const reasonsIn = (details) => [details.reason, ...(details.cause ? reasonsIn(details.cause.details) : [])];

test('every reason in the table is met, and listed in the manual', () => {
  const met = new Set(MESSAGES.flatMap(({ details }) => reasonsIn(details)));
  const manual = readFileSync('docs/errors.md', 'utf8');
  expect([...met].sort()).toEqual(Object.keys(REASONS).sort());
  expect([...met].filter((reason) => !manual.includes(`\`${reason}\``))).toEqual([]);
});
