import { expect, test } from 'vitest';
import { createGame, formatCards, gameStatus, legalActions } from '../../src/index.js';
import { anyState, check, table, thrown } from '../support/games.js';
import { codes } from '../support/oracle.js';

const asText = ({ stock, waste, reserves, foundations }, cut = 0) => ({
  stock: codes(stock),
  waste: codes(waste),
  reserves: codes(reserves),
  foundations: Object.fromEntries(
    Object.entries(foundations).map(([id, pile]) => [id, codes(pile.slice(cut))]),
  ),
});

test('any position starts a game, from cards, from text or from top cards alone', () => {
  check(25, anyState, (game) => {
    for (const position of [game, asText(game), asText(game, -1)]) {
      const started = createGame({ position, rules: game.rules });
      expect(asText(started)).toEqual(asText(game));
      expect(legalActions(started)).toEqual(legalActions(game));
      expect(gameStatus(started)).toEqual(gameStatus(game));
      expect(started.seed).toBe(null);
    }
  });
});

test('a foundation that is left out is as it was dealt', () => {
  const game = createGame({ seed: 1, rules: 'classic' });
  expect(createGame({ position: { ...game, foundations: {} }, rules: 'classic' })).toEqual({
    ...game,
    seed: null,
  });
});

test('a position that is already over says so in its log', () => {
  expect(table({ rest: 'played' }).log.at(-1)).toEqual({ step: 0, type: 'gameWon' });
  expect(table({ rules: 'classic', rest: 'waste' }).log.at(-1)).toEqual({ step: 0, type: 'gameLost' });
});

test('under strict, a king pile may hold its King once the odd pile does, and not a card sooner', () => {
  const withOdd = (top) => table({ rules: 'strict', tops: { 'odd-clubs': top, 'king-clubs': 'KC' } });
  expect(codes(withOdd('KC').foundations['king-clubs'])).toBe('KC');
  expect(thrown(() => withOdd('JC')).code).toBe('invalid-position');
});

test('empty reserves are written as dashes, and read back', () => {
  const game = table({ tops: { 'king-clubs': '' }, rest: 'played' });
  const reserves = formatCards(game.reserves);
  expect(reserves).toBe(`KC${' --'.repeat(15)}`);
  expect(createGame({ position: { ...game, reserves } })).toEqual(game);
});

const good = asText(createGame({ seed: 1 }));
const pile = (id, cards) => ({ foundations: { [id]: cards } });
const hole = `${good.reserves.slice(0, 3)}--${good.reserves.slice(5)}`;
const REFILL = 'Reserve 2 is empty, but the waste or the stock would have filled it.';

test.each([
  [
    pile('odd-clubs', 'AC 5C'),
    'The odd clubs foundation is built AC 3C 5C 7C 9C JC KC, so it cannot hold "AC 5C".',
  ],
  [pile('odd-clubs', '4C'), 'cannot hold "4C"'],
  [pile('odd-clubs', '3H'), 'cannot hold "3H"'],
  [pile('odd-clubs', ''), 'cannot hold ""'],
  [pile('king-clubs', 'QC'), 'cannot hold "QC"'],
  [pile('king-clubs', 'KC KC'), 'cannot hold "KC KC"'],
  [pile('odd-club', []), 'The standard rules have no foundation "odd-club".'],
  [{ ...pile('king-clubs', 'KC'), rules: 'classic' }, 'The classic rules have no foundation "king-clubs".'],
  [
    { ...pile('king-clubs', 'KC'), rules: 'strict' },
    'The king clubs foundation cannot hold a King before the odd clubs foundation is complete.',
  ],
  [{ foundations: [] }, 'Expected an object of foundations, but got an empty list.'],
  [
    { reserves: good.reserves.slice(3) },
    'There must be 16 reserves, not 15. Write an empty one as "--", and give reserveCount',
  ],
  [{ reserves: hole, waste: '5H' }, REFILL],
  [{ reserves: hole, stock: '', waste: '5H' }, REFILL],
  [{ reserves: hole, stock: '5H', waste: '5H' }, REFILL],
  [{ waste: '5H' }, 'Surplus: 5H.', 'wrong-deck'],
  [{ waste: undefined }, 'Expected text or an array for the waste, but got undefined.', 'invalid-card'],
  [{ stock: 'QH X' }, 'Card 2 of the stock is "X".', 'invalid-card'],
  [{ reserves: 'X' }, 'Card 1 of the reserves is "X".', 'invalid-card'],
  [{ reserves: 3 }, 'for the reserves, but got 3.', 'invalid-card'],
  [pile('odd-clubs', 'X'), 'Card 1 of the odd clubs foundation is "X".', 'invalid-card'],
])('bad position %#', ({ rules, ...change }, message, code = 'invalid-position') => {
  const error = thrown(() => createGame({ rules, position: { ...good, ...change } }));
  expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
});

test('a position must be an object', () => {
  expect(thrown(() => createGame({ position: 'x' })).message).toBe('Expected a position, but got "x".');
});

test('at the very end, fewer reserves must be meant, since the empty ones may have been left out', () => {
  const ending = table({ tops: { 'straight-clubs': '4C' }, rest: 'played' });
  const withReserves = (count) => ({ ...ending, reserves: ending.reserves.slice(0, count) });
  expect(thrown(() => createGame({ position: withReserves(8) })).message).toMatch(
    /^There must be 16 reserves, not 8/,
  );
  expect(thrown(() => createGame({ position: withReserves(7) })).message).toMatch(
    /^There must be 8 to 16 reserves/,
  );
  expect(createGame({ position: withReserves(8), reserveCount: 8 }).reserves).toHaveLength(8);
  expect(createGame({ position: withReserves(9) }).reserves).toHaveLength(9);
});

test('fewer reserves are taken at their word while the stock or the waste has cards', () => {
  const start = createGame({ seed: 1, reserveCount: 10 });
  const position = { ...start, stock: start.stock.slice(0, 41), waste: start.stock.slice(41) };
  expect(createGame({ position }).reserves).toHaveLength(10);
});
