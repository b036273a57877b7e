import { expect, test } from 'vitest';
import { admitPlayable } from '../../src/game/bot.js';
import {
  createGame,
  createView,
  describeEvent,
  legalActions,
  pileCards,
  playerView,
} from '../../src/index.js';
import { table, thrown } from '../support/games.js';

const game = createGame({ seed: 1 });
const view = playerView(game);
const [card] = game.reserves;

test.each([
  ['waste', { ...game, waste: [{}] }],
  ['waste', { ...game, waste: Array(1) }],
  ['waste', { ...game, waste: Array(105).fill(card) }],
  ['reserves', { ...game, reserves: game.reserves.with(2, 'QH') }],
  ['reserves', { ...game, reserves: [...game.reserves, card] }],
  ['foundations', { ...game, foundations: { ...game.foundations, 'king-clubs': [card, card] } }],
  ['stock', { ...game, stock: null }],
  ['stock', { ...view, stockCount: -1 }],
])('a damaged %s is named: %#', (field, damaged) => {
  expect(thrown(() => legalActions(damaged))).toMatchObject({
    code: 'invalid-state',
    details: { reason: 'damaged-field', field },
  });
});

test('what is no game at all is called that', () => {
  expect(thrown(() => legalActions(7)).details).toEqual({ reason: 'wrong-type', field: 'game', input: '7' });
});

test('a pile that the rule set lacks may be left out', () => {
  const classic = createGame({ seed: 1, rules: 'classic' });
  const { 'king-clubs': _, ...foundations } = classic.foundations;
  expect(legalActions({ ...classic, foundations })).toEqual(legalActions(classic));
});

test('a bot has a turn only with a view of a game that goes on', () => {
  const views = [view, game, playerView(table({ rest: 'played' }))];
  expect(views.map((each) => thrown(() => admitPlayable(each))?.code)).toEqual([
    undefined,
    'not-a-view',
    'game-over',
  ]);
});

test('a view needs only its reserves', () => {
  expect(createView({ reserves: view.reserves })).toEqual(view);
});

test('the parts of a card may have invisible marks, as its text may', () => {
  const reserves = view.reserves.with(0, { rank: ' ３', suit: '♦\ufe0e' });
  expect(createView({ reserves })).toEqual(view);
});

test('a pile or an event that does not exist is refused', () => {
  expect(thrown(() => pileCards(game, 'hand'))).toMatchObject({
    message: 'Expected a pile id such as "waste", but got "hand".',
    details: { reason: 'no-such-pile', input: '"hand"' },
  });
  expect(thrown(() => describeEvent({ type: 'gamePaused' }))).toMatchObject({
    code: 'invalid-argument',
    message: 'Expected an event, but got an object.',
    details: { field: 'event' },
  });
});
