import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairedInterval, wilson } from '../../src/arena/interval.js';
import { greedyBot, mergeResults, policyBot, randomBot, runArena, summarizeGames } from '../../src/bots.js';
import { deal } from '../../src/index.js';
import { solve } from '../../src/solver.js';
import { check, thrown } from '../support/games.js';

const run = (options) => runArena(randomBot, { from: 95, rival: greedyBot, ...options });

test('intervals match worked values', () => {
  const rounded = (bounds) => bounds.map((bound) => bound.toFixed(4));
  expect(rounded(wilson(50, 100))).toEqual(['0.4038', '0.5962']);
  expect(rounded(wilson(10, 10))).toEqual(['0.7225', '1.0000']);
  // (20 ± 1.96 × sqrt(41 - 400 / 102)) / 102
  expect(rounded(pairedInterval(30, 10, 100))).toEqual(['0.0791', '0.3131']);
});

test('reports wins, lost deals and a paired comparison', () => {
  const result = run({ count: 20 });
  const { rival, ...player } = result;
  const eitherLost = new Set([...player.lostDeals, ...rival.lostDeals]);
  expect(player).toMatchObject({
    games: 20,
    wins: 20 - player.lostDeals.length,
    ranges: [{ from: '95', count: 20 }],
  });
  expect(rival).toMatchObject({ bothWon: 20 - eitherLost.size, lead: (player.wins - rival.wins) / 20 });
  expect(rival.lostDeals).toEqual(runArena(greedyBot, { from: 95, count: 20 }).lostDeals);
  expect(rival.leadInterval[1]).toBeLessThan(0);
});

test('separate ranges merge exactly, in any order and through JSON', () => {
  const parts = [run({ skip: 12, count: 8 }), run({ count: 3 }), run({ skip: 3, count: 9 })];
  const gapped = JSON.parse(JSON.stringify(mergeResults(parts.slice(0, 2))));
  expect(gapped.ranges).toEqual([
    { from: '95', count: 3 },
    { from: '107', count: 8 },
  ]);
  expect(mergeResults([gapped, parts[2]])).toStrictEqual(run({ count: 20 }));
});

test('refuses to merge what overlaps, differs or is damaged', () => {
  const first = run({ count: 2 });
  const next = run({ skip: 2, count: 2 });
  const changes = [
    { label: 'x' },
    { rules: 'pysol' },
    { rival: null },
    { wins: 3 },
    { games: 1 },
    { lostDeals: ['x'] },
    { faults: [null] },
  ];
  for (const other of [
    run({ skip: 1, count: 2 }),
    null,
    ...changes.map((change) => ({ ...next, ...change })),
  ]) {
    expect(thrown(() => mergeResults([first, other])).code).toBe('invalid-argument');
  }
  expect(thrown(() => mergeResults([])).code).toBe('invalid-argument');
});

test("a fault's message has the cause of the error", () => {
  const bot = () => {
    throw new TypeError('fetch failed', { cause: new Error('timed out') });
  };
  expect(runArena(bot, { count: 1 }).faults[0].message).toBe('fetch failed: timed out');
});

test('a bot that throws or plays illegally is reported, and the run goes on', () => {
  const thrower = (view) => (view.stockCount === 74 ? view.missing.card : deal());
  const { faults, rival } = runArena(thrower, { from: 1, count: 2, rival: () => deal() });
  expect(faults).toMatchObject(
    ['1', '2'].map((number) => ({ deal: number, step: 3, message: expect.stringContaining('card') })),
  );
  expect(rival.faults[0]).toMatchObject({ deal: '1', step: 77, message: 'The stock is empty.' });
});

test('an exception leaves a game undecided, and an illegal action loses it', () => {
  const outcomeOf = (bot) => {
    const { undecided, lostDeals, faults } = runArena(bot, { from: 1, count: 1 });
    return { undecided, lostDeals, message: faults[0].message };
  };
  const forfeit = (message) => ({ undecided: 0, lostDeals: ['1'], message });
  expect(outcomeOf(() => JSON.parse('{'))).toMatchObject({ undecided: 1, lostDeals: [] });
  expect(outcomeOf(() => deal())).toEqual(forfeit('The stock is empty.'));
  expect(outcomeOf(() => 'I give up.')).toEqual(forfeit('The bot returned no action: I give up.'));
  expect(outcomeOf(() => 0)).toEqual(forfeit(expect.stringContaining('simulator.toAction')));
  expect(outcomeOf(policyBot(() => 1))).toEqual(forfeit(expect.stringContaining('mask')));
});

test('both intervals cover every way in which the undecided games could end', () => {
  const outcome = fc.constantFrom('won', 'lost');
  const game = fc.record({ outcome, isKnown: fc.boolean() });
  check(300, fc.array(fc.tuple(game, game), { minLength: 1, maxLength: 30 }), (pairs) => {
    const resultBy = (outcomeOf) => {
      const common = { label: '', rules: 'standard', reserveCount: 16 };
      const reportsOf = (side) =>
        pairs.map((pair, at) => ({ ...common, deal: `${at}`, outcome: outcomeOf(pair[side]) }));
      return summarizeGames(reportsOf(0), reportsOf(1));
    };
    const open = resultBy((each) => (each.isKnown ? each.outcome : 'undecided'));
    const ended = resultBy((each) => each.outcome);
    expect(open.interval[0]).toBeLessThanOrEqual(ended.interval[0]);
    expect(open.interval[1]).toBeGreaterThanOrEqual(ended.interval[1]);
    expect(open.rival.leadInterval[0]).toBeLessThanOrEqual(ended.rival.leadInterval[0]);
    expect(open.rival.leadInterval[1]).toBeGreaterThanOrEqual(ended.rival.leadInterval[1]);
    expect(mergeResults([open])).toEqual(open);
  });
});

test('the lists stop growing, and still merge exactly', () => {
  const quit = (options) => runArena(() => null, options);
  const whole = quit({ count: 1100 });
  expect(whole.faultCount).toBe(1100);
  expect(whole.faults.length).toBe(1000);
  expect(whole.lostDeals.length).toBe(1000);
  expect(mergeResults([quit({ skip: 50, count: 1050 }), quit({ count: 50 })])).toEqual(whole);
});

test("a solver's undecided deals count against both bounds", () => {
  expect(runArena({ solve }, { from: 5646, count: 3 })).toMatchObject({
    wins: 2,
    lostDeals: ['5647'],
    undecided: 0,
  });
  const blind = runArena({ solve: (state) => solve(state, { maxNodes: 0 }) }, { count: 3 });
  expect(blind).toMatchObject({ wins: 0, lostDeals: [], undecided: 3, interval: [0, 1] });
});

test('refuses bad options', () => {
  for (const options of [
    undefined,
    {},
    { count: 0 },
    { count: 1, skip: -1 },
    { count: 1, rival: 'greedy' },
    { count: 1, label: 1 },
  ]) {
    expect(thrown(() => runArena(randomBot, options)).code).toBe('invalid-argument');
  }
});
