import * as engine from 'royal-rendezvous';
import * as bots from 'royal-rendezvous/bots';
import * as solver from 'royal-rendezvous/solver';
import { describe, expect, test } from 'vitest';
import { after, thrown } from './support/games.js';

const { createGame, createView, playerView } = engine;
const game = after('d d d');
const { reserves } = game;

/** Each call that takes options, with one that it has. */
const CALLS = {
  createGame: [createGame, 'cards'],
  createView: [(options) => createView(options), 'waste', { reserves }],
  describeTable: [(options) => engine.describeTable(game, options), 'width'],
  solve: [(options) => solver.solve(game, options), 'timeLimitMs'],
  solveAsync: [(options) => solver.solveAsync(game, options), 'signal'],
  solveActions: [(options) => solver.solveActions(game, options), 'maxNodes'],
  findLosingAction: [(options) => solver.findLosingAction(game, options), 'maxNodes'],
  findLosingActionAsync: [(options) => solver.findLosingActionAsync(game, options), 'signal'],
  nextWinnableDeal: [solver.nextWinnableDeal, 'from'],
  nextRatedDeal: [bots.nextRatedDeal, 'from', { difficulty: 'easy', from: 1 }],
  nextRatedDealAsync: [bots.nextRatedDealAsync, 'signal', { difficulty: 'easy', from: 1 }],
  reviewGameAsync: [(options) => bots.reviewGameAsync(game, options), 'onProgress'],
  runArena: [(options) => bots.runArena(bots.greedyBot, options), 'deals', { count: 1 }],
  runArenaAsync: [(options) => bots.runArenaAsync(bots.greedyBot, options), 'onGame', { count: 1 }],
  Environment: [(options) => new bots.Environment(options), 'rules'],
  reset: [(options) => new bots.Environment().reset(options), 'game'],
};

describe.each(Object.entries(CALLS))('%s', (_, [call, known, needed = {}]) => {
  const tryWith = async (options) => call(options);

  test('refuses an unknown option, and names those that there are', async () => {
    await expect(tryWith({ ...needed, timeoutMs: 5 })).rejects.toMatchObject({
      code: 'invalid-argument',
      message: expect.stringMatching(new RegExp(`"timeoutMs".*${known}`)),
      details: { reason: 'unknown-option', known: expect.arrayContaining([known]) },
    });
    await expect(tryWith({ ...needed, timeoutMs: undefined, [known]: undefined })).resolves.toBeDefined();
  });

  test('refuses what is not options', async () => {
    for (const value of [
      game,
      playerView(game),
      new Map([['seed', 1]]),
      Promise.resolve({}),
      AbortSignal.abort(),
    ])
      await expect(tryWith(value)).rejects.toMatchObject({ code: 'invalid-argument' });
  });
});

test.each([
  ['nextWinnableDeal', { seed: 1 }],
  ['nextRatedDeal', { seed: 1 }],
  ['Environment', { seed: 1 }],
  ['runArena', { moveTimeLimitMs: 5 }],
  ['runArena', { onGame: () => {} }],
  ['solve', { signal: AbortSignal.abort() }],
])("%s refuses another function's option, %j", (name, options) => {
  const [call, , needed] = CALLS[name];
  expect(thrown(() => call({ ...needed, ...options })).details.reason).toBe('unknown-option');
});

test('a game in place of options is told where to go', () => {
  expect(thrown(() => createGame(game)).message).toMatch(/position.*restart/);
});

test("a position may have a host's own fields, and its rules are read as the option is", () => {
  const rulesOf = (rules) => createGame({ position: { ...game, rules, score: 7 } }).rules;
  expect(['Strict', null, undefined].map(rulesOf)).toEqual(['strict', 'standard', 'standard']);
  expect(thrown(() => rulesOf('strikt')).code).toBe('invalid-rules');
});

test('a view has fewer than 16 reserves only if it says so', () => {
  const fewer = { reserves: reserves.slice(1) };
  expect(thrown(() => createView(fewer)).message).toContain('reserveCount');
  expect(createView({ ...fewer, reserveCount: 15 }).stockCount).toBe(77);
});

test('a value of the wrong kind gets no plausible answer', () => {
  const simulator = new bots.Simulator(game);
  const calls = [
    () => engine.seededRandom(),
    () => engine.seededRandom({ seed: 1 }),
    () => engine.seededRandom(Number.NaN),
    () => engine.pileName('reserve-16'),
    () => simulator.cardAt('waste'),
    () => simulator.foundationSize('odd-clubs'),
  ];
  expect(calls.filter((call) => !engine.isGameError(thrown(call)))).toEqual([]);
  expect(simulator.wasteCard()).toBe(simulator.cardAt(0));
});
