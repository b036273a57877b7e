import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { greedyBot, mergeResults, randomBot, runArena, runArenaAsync } from '../../src/bots/index.js';
import { deal, parseShareCode } from '../../src/index.js';
import { solve, solveAsync } from '../../src/solver/index.js';
import { thrown } from '../support/games.js';

test.each([1, 3, 50])('with %i games in flight, the result is that of runArena', async (concurrency) => {
  let [inFlight, most] = [0, 0];
  const slow = async (view, random) => {
    most = Math.max(most, ++inFlight);
    await (view.log.length % 50 === 1 ? wait(view.reserves[0]?.rank ?? 0) : null);
    inFlight--;
    return randomBot(view, random);
  };
  const deals = [];
  const onGame = (report, rival) => deals.push([report.deal, rival.outcome]);
  const result = await runArenaAsync(slow, { count: 8, concurrency, rival: { solve: solveAsync }, onGame });
  expect(result).toStrictEqual(runArena(randomBot, { count: 8, rival: { solve } }));
  expect([most, new Set(deals.map(String)).size]).toEqual([Math.min(8, concurrency), 8]);
});

test('a bot that rejects or never answers loses that game, in a position that can be opened', async () => {
  const answers = { 75: () => Promise.reject(new Error('offline')), 74: () => new Promise(() => {}) };
  const failAt = (stockCount) => (view) => (view.stockCount === stockCount ? answers[stockCount]() : deal());
  const { faults, rival } = await runArenaAsync(failAt(75), {
    count: 2,
    rival: failAt(74),
    moveTimeLimitMs: 500,
    concurrency: 2,
  });
  expect([faults[1].message, rival.faults[1].message]).toEqual([
    'offline',
    expect.stringContaining('500 ms'),
  ]);
  expect(parseShareCode(rival.faults[1].shareCode)).toMatchObject({ seed: '32001', waste: { length: 2 } });
});

test.each([() => new Promise(() => {}), greedyBot])('an abort stops bot %#', async (bot) => {
  await expect(runArenaAsync(bot, { count: 1e9, signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});

test('runArena says what to use for a promise', () => {
  expect(thrown(() => runArena(() => Promise.reject(new Error('late')), { count: 1 })).message).toContain(
    'runArenaAsync',
  );
});

test('lost deals can be played again, and the mean of the cards played merges exactly', async () => {
  const first = runArena(greedyBot, { count: 21 });
  const again = runArena(greedyBot, { deals: first.lostDeals.toReversed() });
  expect(again).toMatchObject({ wins: 0, games: first.lostDeals.length, lostDeals: first.lostDeals });
  expect(first.meanCardsPlayed).toBeCloseTo((again.meanCardsPlayed * again.games + 92 * first.wins) / 21, 9);
  const won = Array.from({ length: 21 }, (_, at) => String(32000 + at)).filter(
    (seed) => !first.lostDeals.includes(seed),
  );
  expect(mergeResults([again, await runArenaAsync(greedyBot, { deals: won })])).toStrictEqual(first);
  for (const options of [{ deals: [] }, { deals: [1], from: 5 }])
    expect(thrown(() => runArena(greedyBot, options)).code).toBe('invalid-argument');
});
