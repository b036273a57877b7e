// @module-tag long
import { createGame, parseShareCode } from 'royal-rendezvous';
import { solve } from 'royal-rendezvous/solver';
import { describe, expect, test } from 'vitest';
import { SCALE } from '../support/games.js';
import { hasReference, readReference } from '../support/reference.js';

describe.skipIf(!hasReference)('the reference files', () => {
  // All the deals take many minutes, so an ordinary run takes one in twenty.
  const sample = (lines) => lines.filter((_, at) => at % Math.ceil(20 / SCALE) === 0);

  test('every hard position gets its verdict', () => {
    for (const { code, verdict } of readReference('hard-positions.jsonl'))
      expect(solve(parseShareCode(code)).verdict, code).toBe(verdict);
  }, 300_000);

  test('hard deals get their verdicts', () => {
    for (const { cards, rules, verdict } of sample(readReference('hard-deals.jsonl')))
      expect(solve(createGame({ cards, rules })).verdict, cards).toBe(verdict);
  }, 900_000);
});
