import { describe, expect, test } from 'vitest';
import {
  applyAction,
  checkAction,
  createGame,
  deal,
  gameStatus,
  legalActions,
  moveToFoundation,
  ruleSets,
} from '../../src/index.js';
import { playOut, table } from '../support/games.js';
import { code, codes, FOUNDATIONS, RULE_SETS, SUITS, sequence } from '../support/oracle.js';

const targets = (game, source) => legalActions(game).flatMap(({ from, to }) => (from === source ? [to] : []));
const lastEvents = ({ log }) => log.filter(({ step }) => step === log.at(-1).step);
const win = (rules) =>
  [1, 2, 3, 4, 5]
    .map((seed) => playOut(createGame({ seed, rules })).at(-1))
    .find((game) => gameStatus(game) === 'won');

test('there are four rule sets, and standard is the default', () => {
  expect(ruleSets).toEqual(RULE_SETS);
  expect(createGame().rules).toBe('standard');
});

describe.each(RULE_SETS)('%s', (rules) => {
  test('starts with 12 cards on the foundations, 16 in the reserves and 76 in the stock', () => {
    const game = createGame({ seed: 1, rules });
    for (const suit of SUITS) {
      const ranks = (kind) => game.foundations[`${kind}-${suit}`].map(({ rank }) => rank);
      expect(['straight', 'odd', 'even', 'king'].map(ranks)).toEqual([[1], [1], [2], []]);
    }
    expect(game.reserves.filter(Boolean).length).toBe(16);
    expect(game.stock.length).toBe(76);
    expect(game.waste.length).toBe(0);
    expect(game).toMatchObject({ version: 1, rules, seed: '1', redoList: [] });
  });

  test('is won when every foundation holds its whole sequence', () => {
    const game = win(rules);
    for (const id of FOUNDATIONS) expect(game.foundations[id].map(code)).toEqual(sequence(rules, id));
    const completed = game.log.flatMap(({ foundation }) => foundation ?? []);
    expect(completed.sort()).toEqual(FOUNDATIONS.filter((id) => sequence(rules, id).length > 0).sort());
  });
});

test('a won standard game shows all eight Kings and eight Queens', () => {
  const tops = Object.values(win('standard').foundations).map((pile) => code(pile.at(-1)));
  expect(tops.sort().join(' ')).toBe('KC KC KD KD KH KH KS KS QC QC QD QD QH QH QS QS');
});

test.each([
  ['standard', ['king-hearts'], ['odd-hearts', 'king-hearts'], ['king-hearts']],
  ['strict', [], ['odd-hearts'], ['king-hearts']],
  ['classic', [], ['straight-hearts', 'odd-hearts'], []],
  ['pysol', ['king-hearts'], ['straight-hearts', 'king-hearts'], ['king-hearts']],
])('where a King can go under %s', (rules, atOnce, onQueenAndJack, afterOddPile) => {
  const king = (tops) => targets(table({ rules, tops, reserves: 'KH' }), 'reserve-0');
  expect(king({})).toEqual(atOnce);
  expect(king({ 'straight-hearts': 'QH', 'odd-hearts': 'JH' })).toEqual(onQueenAndJack);
  expect(king({ 'odd-hearts': sequence(rules, 'odd-hearts').at(-1) })).toEqual(afterOddPile);
});

test('a card that fits two piles gives two actions', () => {
  const game = table({ tops: { 'straight-clubs': '2C' }, waste: '3C' });
  expect(targets(game, 'waste')).toEqual(['straight-clubs', 'odd-clubs']);
});

test('only the top of the waste can be played', () => {
  expect(targets(table({ waste: '3C 9H' }), 'waste')).toEqual([]);
  const game = applyAction(table({ waste: '9H 3C' }), moveToFoundation('waste', 'odd-clubs'));
  expect(codes(game.waste)).toBe('9H');
  expect(codes(game.foundations['odd-clubs'])).toBe('AC 3C');
});

test('a deal turns the top stock card onto the waste, even when a card could be played', () => {
  const game = applyAction(table({ reserves: '3C', waste: '9H', stock: '5D 6S' }), deal());
  expect(codes(game.waste)).toBe('9H 6S');
  expect(code(game.stock.at(-1))).toBe('5D');
  expect(lastEvents(game)).toEqual([
    { step: 1, type: 'cardDealt', card: game.waste[1], from: 'stock', to: 'waste' },
  ]);
});

test('there is no redeal', () => {
  expect(checkAction(table({ reserves: '3C', rest: 'waste' }), deal())).toMatchObject({
    code: 'empty-stock',
  });
});

describe('an emptied reserve', () => {
  const play = moveToFoundation('reserve-1', 'odd-clubs');

  test.each([
    ['waste', '8D 9H', '9H', '8D', '6S'],
    ['stock', '', '6S', '', '5D'],
  ])('is filled from the %s', (from, waste, filler, wasteAfter, stockTop) => {
    const before = table({ reserves: 'QC 3C', waste, stock: '5D 6S' });
    const game = applyAction(before, play);
    expect(code(game.reserves[1])).toEqual(filler);
    expect(codes(game.waste)).toEqual(wasteAfter);
    expect(code(game.stock.at(-1))).toEqual(stockTop);
    expect(lastEvents(game)).toEqual([
      { step: 1, type: 'cardPlayed', card: before.reserves[1], from: 'reserve-1', to: 'odd-clubs' },
      { step: 1, type: 'reserveFilled', card: game.reserves[1], from, to: 'reserve-1' },
    ]);
  });

  test('stays empty when both are empty', () => {
    const game = applyAction(table({ tops: { 'odd-clubs': '9C' }, reserves: 'KC JC', rest: 'played' }), play);
    expect(game.reserves[1]).toBeNull();
    expect(lastEvents(game).map(({ type }) => type)).toEqual(['cardPlayed']);
  });
});

test('the last card completes its foundation and wins, in that order', () => {
  const before = table({ tops: { 'odd-clubs': 'JC' }, rest: 'played' });
  expect(lastEvents(applyAction(before, moveToFoundation('reserve-0', 'odd-clubs'))).slice(1)).toEqual([
    { step: 1, type: 'foundationCompleted', foundation: 'odd-clubs' },
    { step: 1, type: 'gameWon' },
  ]);
});

test('the deal that leaves no legal action loses the game', () => {
  const game = applyAction(table({ rules: 'classic', stock: '9H', rest: 'waste' }), deal());
  expect(gameStatus(game)).toBe('lost');
  expect(lastEvents(game).map(({ type }) => type)).toEqual(['cardDealt', 'gameLost']);
});

test('what an action does not touch is shared with the state before it', () => {
  const before = table({ reserves: '3C', waste: '9H' });
  const after = applyAction(before, moveToFoundation('reserve-0', 'odd-clubs'));
  expect(after.stock).toBe(before.stock);
  expect(after.foundations['even-clubs']).toBe(before.foundations['even-clubs']);
  expect(after.log[0]).toBe(before.log[0]);
  expect(after.redoList).toBe(before.redoList);
});
