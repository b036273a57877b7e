import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from 'vitest';
import {
  greedyBot,
  mergeResults,
  randomBot,
  runArena,
  runArenaAsync,
  summarizeGames,
} from '../../src/bots.js';
import { deal, parseShareCode } from '../../src/index.js';
import { solve, solveAsync } from '../../src/solver.js';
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
  expect(most).toEqual(Math.min(8, concurrency));
  expect(new Set(deals.map(String)).size).toBe(8);
});

test('a bot that rejects or never answers leaves that game undecided, in a position that can be opened', async () => {
  const answers = { 75: () => Promise.reject(new Error('offline')), 74: () => new Promise(() => {}) };
  const failAt = (stockCount) => (view) => (view.stockCount === stockCount ? answers[stockCount]() : deal());
  const { faults, undecided, rival } = await runArenaAsync(failAt(75), {
    count: 2,
    rival: failAt(74),
    moveTimeLimitMs: 500,
    concurrency: 2,
  });
  expect(faults[1].message).toBe('offline');
  expect(rival.faults[1].message).toEqual(expect.stringContaining('500 ms'));
  expect(undecided).toBe(2);
  expect(rival.undecided).toBe(2);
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

test.each([1, 3000])(
  'with %i games in flight, the host gets a turn after a bounded number of moves',
  async (concurrency) => {
    const controller = new AbortController();
    let [moves, most, turns] = [0, 0, 0];
    const tick = () => {
      [most, moves] = [Math.max(most, moves), 0];
      if (++turns === 40) controller.abort('enough');
      else setTimeout(tick);
    };
    setTimeout(tick);
    const bot = async (view) => ++moves && greedyBot(view);
    await expect(runArenaAsync(bot, { count: 1e6, concurrency, signal: controller.signal })).rejects.toBe(
      'enough',
    );
    // Each slice ends after 1,000 moves at the latest, however fast the machine is.
    expect(most).toBeLessThanOrEqual(2000);
  },
);

test('a bot is told to stop at its time limit, at an abort and when the run fails, and not otherwise', async () => {
  const reasons = [];
  const hanging = {
    act: (_, { signal }) =>
      new Promise(() => signal.addEventListener('abort', () => reasons.push(signal.reason.message))),
  };
  await runArenaAsync(hanging, { count: 1, moveTimeLimitMs: 5 });
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error('enough')), 20);
  await runArenaAsync(hanging, { count: 1, signal: controller.signal }).catch(() => {});
  const oneHangs = {
    act: (view, context) =>
      view.log[0].reserves[0].id === '3D-1' ? hanging.act(view, context) : greedyBot(view),
  };
  const onGame = () => Promise.reject(new Error('disk full'));
  await expect(runArenaAsync(oneHangs, { from: 1, count: 2, concurrency: 2, onGame })).rejects.toThrow(
    'disk full',
  );
  expect(reasons).toEqual([expect.stringContaining('5 ms'), 'enough', 'disk full']);

  const signals = [];
  const quick = { act: (view, { random, signal }) => signals.push(signal) && randomBot(view, random) };
  expect(await runArenaAsync(quick, { count: 2 })).toEqual(runArena(randomBot, { count: 2 }));
  expect(signals.some(({ aborted }) => aborted)).toBe(false);
  expect(thrown(() => runArena(quick, { count: 1 })).details.reason).toBe('needs-async');
});

test('a released bot gets no new argument', async () => {
  const counts = new Set();
  await runArenaAsync((...given) => counts.add(given.length) && greedyBot(given[0]), {
    count: 1,
    moveTimeLimitMs: 9999,
  });
  expect([...counts]).toEqual([2]);
});

test('the reports of a run add up to its result, in any order and after JSON', { tags: 'long' }, async () => {
  const flaky = (view) => (view.stockCount === 9 && view.waste.length % 2 ? null : greedyBot(view));
  const [own, rivals] = [[], []];
  const onGame = (report, rival) => own.push(report) && rivals.unshift(rival);
  const options = {
    deals: [9, 1, 2, 3, 5, 6, 1000],
    rules: 'pysol',
    reserveCount: 14,
    label: 'mine',
    rival: { solve },
    onGame,
  };
  const result = await runArenaAsync(flaky, options);
  const [ours, theirs] = JSON.parse(JSON.stringify([own, rivals]));
  expect(result.faultCount).toBeGreaterThan(0);
  expect(summarizeGames(ours.toReversed(), theirs)).toStrictEqual(result);
  expect(summarizeGames(ours.map(({ state, ...rest }) => rest))).toStrictEqual({ ...result, rival: null });
  // A report of the earlier release has only these fields.
  const older = ours.map(({ deal, outcome, state, fault }) => ({ deal, outcome, state, fault }));
  expect(summarizeGames(older)).toStrictEqual({ ...result, label: '', rival: null });

  const halfScored = ours.map(({ cardsPlayed, ...rest }, at) => (at % 2 ? rest : { ...rest, cardsPlayed }));
  expect(summarizeGames(halfScored)).not.toHaveProperty('meanCardsPlayed');

  const reasonOf = (...lists) => thrown(() => summarizeGames(...lists)).details.reason;
  expect(reasonOf([...ours, ours[2]])).toBe('results-overlap');
  expect(reasonOf([ours[0], { ...ours[1], rules: 'strict' }])).toBe('results-differ');
  expect(
    reasonOf(
      ours,
      theirs.map((each) => ({ ...each, reserveCount: 16 })),
    ),
  ).toBe('results-differ');
  expect(reasonOf(ours.slice(1), theirs)).toBe('unpaired-deal');
  expect(reasonOf([{ deal: '1' }])).toBe('damaged-result');
  expect(reasonOf([])).toBe('wrong-type');
});

test('a run that is stopped at any moment scores only the deals before the first unfinished one', async () => {
  const reports = [];
  await runArenaAsync(async (view) => greedyBot(view), {
    count: 12,
    concurrency: 6,
    onGame: (report) => reports.push(report),
  });
  // Lost games end sooner.
  expect(reports[0].outcome).toBe('lost');
  let mostWaiting = 0;
  for (let moment = 1; moment <= 12; moment++) {
    const kept = reports.slice(0, moment);
    let count = 0;
    while (kept.some(({ deal }) => deal === String(32000 + count))) count++;
    if (count === 0) {
      expect(thrown(() => summarizeGames(kept)).code).toBe('invalid-argument');
      continue;
    }
    const { gamesWaiting = 0, ...result } = summarizeGames(kept);
    expect(result).toEqual(runArena(greedyBot, { count }));
    expect(gamesWaiting).toEqual(moment - count);
    expect(mergeResults([summarizeGames(kept)])).toEqual(summarizeGames(kept));
    mostWaiting = Math.max(mostWaiting, gamesWaiting);
  }
  expect(mostWaiting).toBeGreaterThan(0);

  const kept = reports.slice(0, 4);
  const deals = reports.slice(4).map(({ deal }) => deal);
  await runArenaAsync(greedyBot, { deals, concurrency: 3, onGame: (report) => kept.push(report) });
  expect(summarizeGames(kept)).toEqual(runArena(greedyBot, { count: 12 }));
});

test('a fault shows a thrown value that is no error', () => {
  const limited = () => {
    throw { status: 429 };
  };
  expect(runArena(limited, { count: 1 }).faults[0].message).toBe('{"status":429}');
});
