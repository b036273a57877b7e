import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyAction,
  createGame,
  deal,
  formatTable,
  gameStatus,
  legalActions,
  loadGame,
  playedActions,
  playerView,
  progress,
  restart,
  sampleState,
  saveGame,
  seededRandom,
  undo,
  unseenCards,
  validateState,
} from '../../src/index.js';
import { anyGame, anyHistory, check, table, thrown } from '../support/games.js';
import { code, codes } from '../support/oracle.js';

test('a view holds no seed, no stock and no redo list', () => {
  const game = undo(applyAction(createGame({ seed: 987654321 }), deal()));
  const { rules, waste, reserves, foundations, log } = game;
  expect(playerView(game)).toStrictEqual({ rules, stockCount: 76, waste, reserves, foundations, log });
  expect(Object.isFrozen(playerView(game))).toBe(true);
  expect(JSON.stringify(playerView(game))).not.toContain('987654321');
});

test('games that differ only in unseen cards have deep-equal views, also after undo', () => {
  check(25, anyGame(), fc.nat(), (states, at) => {
    const step = at % (states.length - 1);
    const game = states[step];
    const order = [...states[0].reserves, ...states[0].stock.toReversed()].map(code);
    const seen = order.length - game.stock.length;
    const cards = [...order.slice(0, seen), ...order.slice(seen).reverse()];
    const twin = playedActions(game).reduce(applyAction, createGame({ cards, rules: game.rules }));
    const peeked = undo(applyAction(twin, legalActions(twin)[0]));
    for (const other of [twin, peeked, undo(states[step + 1])]) {
      expect(playerView(other)).toStrictEqual(playerView(game));
      expect(unseenCards(other)).toEqual(unseenCards(game));
    }
  });
});

test('queries give the same answers for a view', () => {
  check(25, anyHistory, (game) => {
    for (const query of [legalActions, gameStatus, formatTable, progress, unseenCards, playedActions]) {
      expect(query(JSON.parse(JSON.stringify(playerView(game))))).toEqual(query(game));
    }
  });
});

test('the unseen cards are the stock, by suit and rank', () => {
  const game = table({ stock: '3D 9C 4S 9C', rest: 'waste' });
  expect(unseenCards(game).map(({ id }) => id)).toEqual(['9C-1', '9C-2', '4S-2', '3D-2']);
  expect(codes(unseenCards(table({ stock: '3D 9H 3D 5C', rest: 'waste' })))).toBe('5C 9H 3D 3D');
  expect(unseenCards(table({ rest: 'played' }))).toEqual([]);
});

test('a sample has the same view, and is a whole game that saves and restarts', () => {
  check(25, anyHistory, fc.nat(), (game, luck) => {
    const sample = sampleState(playerView(game), seededRandom(luck));
    expect(playerView(sample)).toEqual(playerView(game));
    expect(validateState(sample)).toEqual(sample);
    expect(loadGame(saveGame(sample))).toEqual(sample);
    expect(playerView(restart(sample))).toEqual(playerView(restart(game)));
  });
});

test('samples are uniform', () => {
  const view = playerView(table({ stock: '3D 9C 4S 9C', rest: 'waste' }));
  const random = seededRandom(1);
  const counts = {};
  for (let round = 0; round < 1200; round++) {
    const order = codes(sampleState(view, random).stock);
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(12);
  // 31.3 is the 99.9th percentile of chi-squared with 11 degrees of freedom.
  expect(Object.values(counts).reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(31.3);
});

test('sampling refuses a full state and a bad random function', () => {
  const game = createGame({ seed: 1 });
  expect(thrown(() => sampleState(game))).toMatchObject({
    code: 'not-a-view',
    message: expect.stringContaining('playerView'),
  });
  for (const random of [0.5, () => 1, () => -0.1, () => Number.NaN]) {
    expect(thrown(() => sampleState(playerView(game), random)).code).toBe('invalid-argument');
  }
  expect(sampleState(playerView(game), () => 0).stock).toHaveLength(76);
  for (const call of [sampleState, unseenCards]) expect(thrown(() => call(null)).code).toBe('invalid-state');
});
