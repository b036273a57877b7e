import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Simulator } from '../../src/bots.js';
import {
  applyAction,
  createGame,
  deal,
  gameStatus,
  legalActions,
  playedActions,
  playerView,
  seededRandom,
  unseenCards,
  validateState,
} from '../../src/index.js';
import { anyGame, anyHistory, check, table, thrown } from '../support/games.js';
import { codes, FOUNDATIONS, SUITS } from '../support/oracle.js';

const NUMBERS = Array.from({ length: 69 }, (_, number) => number);
const sorted = (actions) => actions.map((action) => JSON.stringify(action)).sort();

function listed(simulator) {
  const buffer = new Uint8Array(Simulator.actionCount);
  return [...buffer.subarray(0, simulator.listActions(buffer))];
}

function observed(simulator) {
  const buffer = new Float32Array(Simulator.observationSize).fill(-1);
  simulator.observe(buffer);
  return [...buffer];
}

test('plays the same game as the engine, move for move, and takes it all back', () => {
  check(16, anyGame(), (states) => {
    const simulator = new Simulator(states[0]);
    const actions = playedActions(states.at(-1));
    const mask = new Int8Array(69);
    const snapshot = () => `${simulator.key()} ${listed(simulator)}`;
    const snapshots = states.map((state, step) => {
      const legal = listed(simulator);
      simulator.maskActions(mask);
      expect(sorted(legal.map((number) => simulator.toAction(number))).join()).toBe(
        sorted(legalActions(state)).join(),
      );
      expect(NUMBERS.filter((number) => mask[number]).join()).toBe(legal.join());
      expect(NUMBERS.some((number) => !mask[number] && simulator.play(number))).toBe(false);
      expect(simulator.status()).toEqual(gameStatus(state));
      expect(simulator.key()).toEqual(new Simulator(state).key());
      const before = snapshot();
      expect(simulator.play(simulator.fromAction(actions[step]))).toBe(step < actions.length);
      return before;
    });
    expect(new Set(snapshots).size).toBe(states.length);
    expect(simulator.toState()).toStrictEqual(states.at(-1));
    for (const before of snapshots.slice(0, -1).reverse())
      expect(simulator.takeBack() && snapshot()).toBe(before);
    expect(simulator.takeBack()).toBe(false);
  });
});

function countMoves(simulator, depth) {
  if (depth === 0) return 1;
  return listed(simulator).reduce((sum, action) => {
    simulator.play(action);
    const below = countMoves(simulator, depth - 1);
    simulator.takeBack();
    return sum + below;
  }, 0);
}

const countEngineMoves = (state, depth) =>
  depth === 0
    ? 1
    : legalActions(state).reduce(
        (sum, action) => sum + countEngineMoves(applyAction(state, action), depth - 1),
        0,
      );

// The Jack, Queen and Kings of clubs are in reach, and every rule set treats them differently.
const COURT = {
  tops: { 'straight-clubs': 'JC', 'odd-clubs': '9C', 'even-clubs': 'TC' },
  reserves: 'JC QC KC KC QC',
};

test.each([
  ['standard', [13, 157, 1622, 14202, 104221, 635230]],
  ['strict', [6, 25, 96, 337, 1026, 2681]],
  ['classic', [6, 29, 130, 489, 1526, 4021]],
  ['pysol', [13, 159, 1668, 14778, 108895, 660938]],
])('%s has the pinned move counts by depth', { tags: 'long' }, (rules, counts) => {
  const game = table({ rules, ...COURT });
  expect([1, 2, 3, 4, 5, 6].map((depth) => countMoves(new Simulator(game), depth))).toEqual(counts);
  expect(countEngineMoves(game, 5)).toBe(counts[4]);
});

test('refuses what is no action, and changes nothing', () => {
  const simulator = new Simulator(createGame({ seed: 1 }));
  const key = simulator.key();
  for (const action of [-1, 69, 19.5, Number.NaN, '19', 19n, null, undefined, deal()]) {
    expect(simulator.play(action)).toBe(false);
    expect(simulator.toAction(action)).toBe(null);
  }
  expect(simulator.key()).toEqual(key);
  expect(simulator.fromAction(null)).toBe(-1);
  expect(simulator.play(19)).toBe(true);
  for (const method of ['listActions', 'maskActions', 'observe', 'copyFrom', 'reshuffle']) {
    expect(thrown(() => simulator[method](new Int8Array(68))).code).toBe('invalid-argument');
  }
});

test('a copy is independent, and takes over the rules and the history', () => {
  const [original, copy] = ['strict', 'standard'].map(
    (rules, seed) => new Simulator(createGame({ seed, rules })),
  );
  original.play(0);
  copy.copyFrom(original);
  expect(copy.toState()).toEqual(original.toState());
  expect(listed(copy)).toEqual(listed(original));
  expect(copy.takeBack()).toBe(true);
  expect(original.takeBack()).toBe(true);
});

test('reshuffling changes nothing that a player sees, and gives a valid state', () => {
  check(15, anyHistory, fc.boolean(), (game, fromView) => {
    const simulator = new Simulator(fromView ? playerView(game) : game);
    const next =
      legalActions(game).length > 0 &&
      !fromView &&
      simulator.play(simulator.fromAction(legalActions(game)[0]));
    const expected = next ? applyAction(game, legalActions(game)[0]) : game;
    simulator.reshuffle(seededRandom(1));
    const state = validateState(simulator.toState());
    expect(playerView(state)).toEqual(playerView(expected));
    expect(new Simulator(state).key()).toBe(simulator.key());

    const number = (card) => (card ? SUITS.indexOf(card.suit) * 13 + card.rank : 0);
    const unseen = unseenCards(expected).map(number);
    expect(observed(simulator)).toEqual([
      expected.stock.length,
      expected.waste.length,
      ...expected.reserves.map(number),
      ...FOUNDATIONS.map((id) => expected.foundations[id].length),
      ...Array.from({ length: 52 }, (_, face) => unseen.filter((card) => card === face + 1).length),
      ...Array.from({ length: 76 }, (_, depth) => number(expected.waste.at(-1 - depth))),
    ]);
  });
});

test('reshuffling reaches every order', () => {
  const simulator = new Simulator(table({ stock: '3D 9C 4S', rest: 'waste' }));
  const random = seededRandom(1);
  const orders = Array.from(
    { length: 60 },
    () => simulator.reshuffle(random) ?? codes(simulator.toState().stock),
  );
  expect(new Set(orders).size).toBe(6);
});

test("a view's simulator starts shuffled, and what a reshuffle gives depends only on its numbers", () => {
  const state = createGame({ seed: 1, reserveCount: 8 });
  const view = playerView(state);
  expect(new Set(Array.from({ length: 20 }, () => new Simulator(view).key())).size).toBe(20);
  expect(new Simulator(view, seededRandom(1)).key()).toBe(new Simulator(view, seededRandom(1)).key());
  const reshuffled = [view, view, state].map((game) => {
    const simulator = new Simulator(game);
    simulator.reshuffle(seededRandom(2));
    return simulator.toState();
  });
  expect(reshuffled).toEqual(Array(3).fill(reshuffled[0]));
  expect(playerView(reshuffled[0])).toEqual(view);
});
