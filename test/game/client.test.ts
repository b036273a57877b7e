import { expect, test } from 'vitest';
import {
  applyAction,
  applyEvents,
  createGame,
  createView,
  deal,
  formatCards,
  legalActions,
  moveToFoundation,
  playerView,
  previewAction,
  unseenCards,
} from '../../src/index.js';
import { anyState, check, table, thrown } from '../support/games.js';

test('a preview is the next view, unless a card is turned up', () => {
  const kinds = new Set();
  check(60, anyState, (game) => {
    for (const action of legalActions(game)) {
      const next = applyAction(game, action);
      const isBlind = next.stock.length < game.stock.length;
      expect(previewAction(playerView(game), action)).toStrictEqual(isBlind ? null : playerView(next));
      kinds.add(isBlind);
    }
  });
  expect(kinds.size).toBe(2);
});

test('once the stock and the waste are out, a preview leaves the reserve empty', () => {
  const view = playerView(table({ tops: { 'king-hearts': null, 'king-clubs': null }, rest: 'played' }));
  expect(previewAction(view, legalActions(view)[0]).reserves[0]).toBeNull();
});

test('a preview refuses what the engine refuses, and a state', () => {
  const game = createGame({ seed: 1 });
  expect(thrown(() => previewAction(playerView(game), moveToFoundation('waste', 'odd-clubs'))).code).toBe(
    'empty-source',
  );
  expect(thrown(() => previewAction(game, deal())).code).toBe('not-a-view');
});

test('the face-up cards alone give a view that plays the same', () => {
  check(30, anyState, (game) => {
    const { rules, waste, reserves, foundations } = game;
    const view = createView({
      rules,
      stockCount: game.stock.length,
      waste: formatCards(waste),
      reserves: formatCards(reserves),
      foundations,
    });
    expect(view.stockCount).toEqual(game.stock.length);
    expect(legalActions(view)).toEqual(legalActions(game));
    expect(formatCards(unseenCards(view))).toEqual(formatCards(unseenCards(game)));
  });
});

test('such a view takes events, and any number of reserves', () => {
  const game = createGame({ seed: 1, reserveCount: 9 });
  const next = applyAction(game, deal());
  expect(applyEvents(createView({ reserves: game.reserves, reserveCount: 9 }), next.log.slice(1))).toEqual(
    playerView(next),
  );
});

test('a reserve cannot be empty while the waste has a card, whatever the stock has', () => {
  const view = playerView(table({ tops: { 'king-hearts': null, 'king-clubs': null }, rest: 'played' }));
  const oneInEach = {
    foundations: view.foundations,
    reserves: view.reserves.map(() => null),
    waste: 'KH',
    stockCount: 1,
  };
  expect(thrown(() => createView(oneInEach)).details.reason).toBe('unfilled-reserve');
});

const { log: _, ...good } = playerView(table({ reserves: '5H 5H', waste: '9C' }));

test.each([
  [{ waste: '5H' }, 'wrong-deck', 'wrong-deck'],
  [{ foundations: { 'odd-clubs': 'AC 5C' } }, 'invalid-position', 'foundation-order'],
  [{ reserves: good.reserves.with(3, null) }, 'invalid-position', 'unfilled-reserve'],
  [{ reserves: good.reserves.with(3, null), waste: '' }, 'invalid-position', 'unfilled-reserve'],
  [{ reserves: '5H' }, 'invalid-position', 'reserve-count'],
  [{ reserveCount: 12 }, 'invalid-position', 'reserve-count'],
  [{ stockCount: 3 }, 'invalid-position', 'stock-count'],
])('impossible view %#', (change, code, reason) => {
  expect(thrown(() => createView({ ...good, ...change }))).toMatchObject({ code, details: { reason } });
});
