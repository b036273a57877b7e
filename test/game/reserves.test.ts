import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyAction,
  checkAction,
  createGame,
  deal,
  formatCards,
  formatShareCode,
  formatTable,
  loadGame,
  moveToFoundation,
  parseShareCode,
  playerView,
  restart,
  sampleState,
  saveGame,
  tableLayout,
  undo,
  validateState,
} from '../../src/index.js';
import { anyRules, check, playOut, thrown } from '../support/games.js';

const dealt = ({ reserves, stock }) => formatCards([...reserves, ...stock.toReversed()]);
const twelve = createGame({ seed: 1, reserveCount: 12 });

test('the same cards are dealt, and the stock gets those that the reserves do not', () => {
  expect(twelve.reserves.length).toBe(12);
  expect(twelve.stock.length).toBe(80);
  expect(dealt(twelve)).toBe(dealt(createGame({ seed: 1 })));
  expect(createGame({ cards: dealt(twelve), reserveCount: 12 })).toEqual({ ...twelve, seed: null });
});

test.each([7, 17, 12.5, '12', null])('%j reserves are refused', (reserveCount) => {
  expect(thrown(() => createGame({ reserveCount }))).toMatchObject({
    code: 'invalid-argument',
    details: { reason: 'out-of-range', field: 'reserveCount', least: 8, most: 16 },
  });
});

test('a reserve that the game lacks is nowhere', () => {
  const from = (source) => checkAction(twelve, moveToFoundation(source, 'odd-clubs')).code;
  expect(from('reserve-11')).toBe('wrong-rank');
  expect(from('reserve-12')).toBe('no-such-pile');
  expect(tableLayout(twelve).filter(({ pile }) => pile.startsWith('reserve'))).toHaveLength(12);
  expect(formatTable(twelve)).toMatch(/r12\n/);
});

test('a position must have the reserves that were asked for', () => {
  expect(thrown(() => createGame({ position: twelve, reserveCount: 13 })).message).toContain(
    '13 reserves, not 12',
  );
  expect(createGame({ position: twelve }).reserves).toHaveLength(12);
});

test('such games undo, save, share and validate, and only they write version 2', () => {
  check(20, anyRules, fc.integer({ min: 8, max: 16 }), fc.nat(), (rules, reserveCount, at) => {
    const states = playOut(createGame({ seed: at, rules, reserveCount }));
    const middle = states[at % states.length];
    const fromPosition = createGame({ position: middle, rules, reserveCount });
    expect(restart(middle)).toEqual(states[0]);
    expect(playerView(sampleState(playerView(middle)))).toEqual(playerView(middle));
    for (const game of [undo(middle), fromPosition]) {
      const [save, code] = [saveGame(game), formatShareCode(game)];
      for (const copy of [loadGame(save), parseShareCode(code), validateState(game)])
        expect(copy).toEqual(game);
      const version = reserveCount === 16 ? 1 : 2;
      expect(JSON.parse(save).version).toEqual(version);
      expect(Number(code[0])).toEqual(version);
    }
  });
});

// Users store text like this. It must open in every later release: never regenerate it.
test('version 2 saves and share codes still open', () => {
  const { save, code } = JSON.parse(readFileSync('test/fixtures/v2-reserves.json', 'utf8'));
  const game = applyAction(twelve, deal());
  expect(loadGame(save)).toEqual(game);
  expect(parseShareCode(code)).toEqual(game);
  expect(saveGame(game)).toEqual(save);
  expect(formatShareCode(game)).toEqual(code);
});

test.each([
  ['reserve-12', { input: '"reserve 13"', pile: 'reserve-12' }],
  ['hand', { input: '"hand"' }],
])('a game with 12 reserves has no %s', (from, details) => {
  const game = createGame({ seed: 1, reserveCount: 12 });
  expect(checkAction(game, { type: 'moveToFoundation', from, to: 'odd-clubs' }).details).toEqual({
    reason: 'no-such-pile',
    ...details,
  });
  expect(checkAction(game, { type: 'moveToFoundation', from: 'waste', to: from }).details.reason).toBe(
    'no-such-pile',
  );
});
