import { expect, test } from 'vitest';
import {
  applyAction,
  createGame,
  deal,
  describeEvent,
  describePile,
  destinations,
  finishingActions,
  gameStatus,
  legalActions,
  moveToFoundation,
  neededCard,
  pileCards,
  playerView,
  progress,
  tapAction,
} from '../../src/index.js';
import { anyGame, anyState, check, SCALE, table, thrown } from '../support/games.js';
import { code, FOUNDATIONS, SOURCES, sequence } from '../support/oracle.js';

test('destinations, taps and needed cards agree with the rules', () => {
  check(30, anyState, (game) => {
    const view = playerView(game);
    for (const source of SOURCES) {
      const legal = legalActions(game).filter(({ from }) => from === source);
      expect(destinations(view, source)).toEqual(legal.map(({ to }) => to));
      expect(tapAction(view, source).ok).toBe(legal.length > 0);
    }
    for (const id of FOUNDATIONS) {
      expect(code(neededCard(view, id))).toBe(sequence(game.rules, id)[game.foundations[id].length] ?? '--');
    }
  });
});

test('a tap prefers the pile that a reserve card can follow, and then the by-twos pile', () => {
  const tap = (reserves) =>
    tapAction(table({ tops: { 'straight-clubs': '2C' }, reserves }), 'reserve-0').action;
  expect(tap('3C')).toEqual(moveToFoundation('reserve-0', 'odd-clubs'));
  expect(tap('3C 4C')).toEqual(moveToFoundation('reserve-0', 'straight-clubs'));
  expect(tap('3C 4C 5C')).toEqual(moveToFoundation('reserve-0', 'odd-clubs'));
});

test('a tap deals from the stock, or says why it does nothing', () => {
  const game = table({ reserves: '9H' });
  expect(tapAction(game, 'stock')).toEqual({ ok: true, action: deal() });
  expect(tapAction(game, 'waste').code).toBe('empty-source');
  expect(tapAction(game, 'odd-clubs').code).toBe('no-such-pile');
  expect(tapAction(game, 'reserve-0')).toEqual({
    ok: false,
    code: 'wrong-rank',
    message: 'No foundation can take the 9 of hearts yet.',
    details: { reason: 'no-destination', card: game.reserves[0], pile: 'reserve-0' },
  });
  expect(tapAction(table({ rules: 'classic', rest: 'waste' }), 'reserve-0').code).toBe('game-over');
  expect(thrown(() => pileCards(game, 'hand')).code).toBe('no-such-pile');
});

test('progress runs from the deal to the win', () => {
  expect(progress(applyAction(createGame({ seed: 1 }), deal()))).toEqual({
    onFoundations: 12,
    fraction: 0,
    steps: 1,
  });
  expect(progress(table({ rest: 'played' }))).toEqual({ onFoundations: 104, fraction: 1, steps: 0 });
});

test('the finishing actions win, and come exactly when the stock and the waste are empty', () => {
  let finished = 0;
  check(25, anyGame(), (states) => {
    for (const game of states) {
      const actions = finishingActions(playerView(game));
      if (game.stock.length + game.waste.length === 0) expect(actions).not.toBeNull();
      if (!actions) continue;
      expect(gameStatus(actions.reduce(applyAction, game))).toBe('won');
      finished++;
    }
  });
  expect(finished).toBeGreaterThan(50 * SCALE);
});

test('piles have spoken descriptions', () => {
  const game = table({ tops: { 'even-clubs': 'QC' }, reserves: 'JH', waste: '9D' });
  const piles = ['stock', 'waste', 'reserve-0', 'odd-hearts', 'even-clubs', 'king-spades'];
  expect(piles.map((pile) => describePile(game, pile))).toEqual([
    'stock: 70 cards',
    'waste: 9 of diamonds, 1 card',
    'reserve 1: Jack of hearts',
    'odd hearts foundation: Ace of hearts, needs 3 of hearts',
    'even clubs foundation: Queen of clubs, complete',
    'king spades foundation: empty, needs King of spades',
  ]);
  expect(describePile(table({}), 'waste')).toBe('waste: empty');
});

test('events have spoken descriptions', () => {
  const start = table({ reserves: 'KH', stock: '4D' });
  const { log } = [deal(), moveToFoundation('reserve-0', 'king-hearts')].reduce(applyAction, start);
  expect([...log, { type: 'gameWon' }, { type: 'gameLost' }].map(describeEvent)).toEqual([
    'New game, standard rules, 76 cards in the stock.',
    'Dealt the 4 of diamonds.',
    'Played the King of hearts from reserve 1 to the king hearts foundation.',
    'The 4 of diamonds from the waste fills reserve 1.',
    'The king hearts foundation is complete.',
    'The game is won.',
    'The game is lost: no move is left.',
  ]);
});
