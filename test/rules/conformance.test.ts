// Every part that knows the rules plays the same game: under each rule set, and under a row that only this test adds.
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { runArena, Simulator, strongBot } from '../../src/bots.js';
import {
  applyAction,
  createGame,
  formatShareCode,
  gameStatus,
  legalActions,
  parseShareCode,
  playedActions,
  ruleSets,
  seededRandom,
} from '../../src/index.js';
import { LAYOUT, RANK_STATES, rowOf } from '../../src/neural-network/feature-rows.js';
import { RULES } from '../../src/rules/rules.js';
import { solve } from '../../src/solver.js';
import { bruteForce } from '../support/brute-force.js';
import { check, playOut, table } from '../support/games.js';
import { EVERY_ACTION, isLegal, KING_WAITS, SEQUENCES } from '../support/oracle.js';
import { reducedGame } from '../support/reduced.js';

vi.mock('../../src/rules/rows.js', async (original) => {
  const { ROWS } = await original();
  const waiting = { id: 4, label: 'Waiting', straight: 13, odd: 11, king: 13, kingWaits: true };
  return { ROWS: { ...ROWS, waiting } };
});
SEQUENCES.waiting = SEQUENCES.pysol;
KING_WAITS.push('waiting');

const sorted = (actions) => actions.map((action) => JSON.stringify(action)).sort();

function expectSameGame(start, actions) {
  const simulator = new Simulator(start);
  const numbers = new Int32Array(Simulator.actionCount);
  return actions.reduce((game, action) => {
    const legal = EVERY_ACTION.filter((each) => isLegal(game, each));
    const listed = [...numbers.subarray(0, simulator.listActions(numbers))];
    expect(JSON.stringify(legalActions(game))).toBe(JSON.stringify(legal));
    expect(sorted(listed.map((number) => simulator.toAction(number))).join()).toBe(sorted(legal).join());
    simulator.play(simulator.fromAction(action));
    return applyAction(game, action);
  }, start);
}

test('the added row is in play', () => {
  expect(ruleSets).toEqual(Object.keys(SEQUENCES));
});

describe.each(ruleSets)('%s', (rules) => {
  test.each([8, 9, 10, 11, 12, 13, 14, 15, 16])('all parts agree with %i reserves', (reserveCount) => {
    check(1, fc.nat(), (luck) => {
      const start = createGame({ seed: luck + reserveCount, rules, reserveCount });
      const played = expectSameGame(start, playedActions(playOut(start, { care: 0.9, luck }).at(-1)));
      expect(parseShareCode(formatShareCode(played))).toEqual(played);
      const result = solve(start, { maxNodes: 20_000 });
      if (result.verdict === 'winnable')
        expect(gameStatus(expectSameGame(start, result.actions))).toBe('won');
      else expect(gameStatus(played)).toBe('lost');
    });
  });

  test('the search agrees with brute force, and the bots play legally', () => {
    const [won, random] = [table({ rules, rest: 'played' }), seededRandom(1)];
    const verdicts = new Set();
    for (let round = 0; round < 60; round++) {
      const game = reducedGame(won, random);
      const verdict = bruteForce(game, (nodes) => nodes > 5000);
      if (verdict !== 'unknown') expect(solve(game).verdict).toBe(verdict);
      verdicts.add(verdict);
    }
    expect([...verdicts]).toEqual(expect.arrayContaining(['winnable', 'unwinnable']));
    const first = createGame({ seed: 1, rules });
    expect(gameStatus(solve(first).actions.reduce(applyAction, first))).toBe('won');
    expect(runArena(strongBot, { count: 2, rules, reserveCount: 12 }).faults).toEqual([]);
  });

  test('it has rows of its own in the network', () => {
    const { rules: byId, kingStateByRules } = LAYOUT.features;
    const lastState = (RULES[rules].id + 1) * RANK_STATES - 1;
    expect(rowOf(byId, RULES[rules].id) - byId.firstRow).toBe(RULES[rules].id);
    expect(rowOf(kingStateByRules, lastState) - kingStateByRules.firstRow).toBe(lastState);
  });
});

test('ids are permanent', () => {
  expect(Object.values(RULES).map(({ id }) => id)).toEqual([0, 1, 2, 3, 4]);
});
