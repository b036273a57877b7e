import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { estimateWinChance, Simulator, strongBot } from '../../src/bots.js';
import { applyAction, createGame, gameStatus, playerView, seededRandom } from '../../src/index.js';
import { solve } from '../../src/solver.js';
import { anyRules, check, playOut, thrown } from '../support/games.js';

const anyHardGame = fc
  .record({
    rules: anyRules,
    seed: fc.nat(),
    reserveCount: fc.integer({ min: 8, max: 16 }),
    care: fc.constantFrom(0.9, 1),
  })
  .map(({ care, ...options }) => playOut(createGame(options), { care }));

test('a simulator in mid-search agrees with its view, in any order of the stock, and is left as it was', () => {
  const simulator = new Simulator(createGame({ seed: 1 }));
  const legal = new Int32Array(Simulator.actionCount);
  check(40, anyHardGame, fc.nat(), (states, luck) => {
    const random = seededRandom(luck);
    const start = states[luck % states.length];
    simulator.copyFrom(new Simulator(start));
    for (let move = 0; move < 12; move++) {
      const count = simulator.listActions(legal);
      if (count > 0 && random() < 0.7) simulator.play(legal[Math.floor(random() * count)]);
      else simulator.takeBack();
    }
    const before = simulator.toState();
    const chance = estimateWinChance(simulator);
    expect(simulator.toState()).toEqual(before);
    expect(estimateWinChance(JSON.parse(JSON.stringify(playerView(before))))).toBe(chance);
    simulator.reshuffle(random);
    expect(estimateWinChance(simulator)).toBe(chance);
    if (before.stock.length > 1) expect(chance > 0 && chance < 1).toBe(true);
  });
});

test('a simulator is read with no state built', () => {
  const simulator = new Simulator(createGame({ seed: 1 }));
  simulator.play(0);
  // Every state and view is frozen as it is made.
  const freeze = vi.spyOn(Object, 'freeze');
  estimateWinChance(simulator);
  const frozenByEstimate = freeze.mock.calls.length;
  simulator.toState();
  expect(frozenByEstimate).toBe(0);
  expect(freeze.mock.calls.length).toBeGreaterThan(0);
  freeze.mockRestore();
});

test('with nothing hidden it is the verdict of the solver, and at the end it is the result', () => {
  const seen = new Set();
  check(30, anyHardGame, (states) => {
    for (const state of states.filter(({ stock }) => stock.length <= 1)) {
      const status = gameStatus(state);
      const isWin = status === 'playing' ? solve(state).verdict === 'winnable' : status === 'won';
      expect(estimateWinChance(playerView(state))).toBe(Number(isWin));
      seen.add(`${status} ${isWin}`);
    }
  });
  expect([...seen].sort()).toEqual(['lost false', 'playing false', 'playing true', 'won true']);
});

test('halfway through, it is high in the games that strongBot goes on to win, and low in the others', () => {
  const chances = { won: [], lost: [] };
  for (let seed = 1; seed <= 30; seed++) {
    let game = playOut(createGame({ seed, reserveCount: 11 })).find(({ stock }) => stock.length <= 30);
    const chance = estimateWinChance(playerView(game));
    while (gameStatus(game) === 'playing') game = applyAction(game, strongBot(playerView(game)));
    chances[gameStatus(game)].push(chance);
  }
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(mean(chances.won)).toBeGreaterThan(0.6);
  expect(mean(chances.lost)).toBeLessThan(0.4);
});

test('it refuses a full state', () => {
  expect(thrown(() => estimateWinChance(createGame({ seed: 1 }))).code).toBe('not-a-view');
});
