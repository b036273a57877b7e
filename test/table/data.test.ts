import { expect, test } from 'vitest';
import { createGame, describeRules, playerView, tableLayout, tablePiles } from '../../src/index.js';
import { anyState, check, table } from '../support/games.js';
import { code, RULE_SETS, SEQUENCES, sequence } from '../support/oracle.js';

test('the piles hold all the cards, show none of the stock, and say what foundations need', () => {
  check(30, anyState, (game) => {
    const piles = tablePiles(game);
    expect(piles).toEqual(tablePiles(playerView(game)));
    expect(piles.map(({ id, row, column }) => ({ pile: id, row, column }))).toEqual(tableLayout(game));
    expect(piles.reduce((sum, { count }) => sum + count, 0)).toBe(104);
    expect(piles.flatMap(({ cards }) => cards)).toHaveLength(104 - game.stock.length);
    for (const { id, kind, foundationKind, suit, needed, count } of piles) {
      if (id in game.foundations) {
        expect(kind).toBe('foundation');
        expect(`${foundationKind}-${suit}`).toEqual(id);
        expect(code(needed)).toEqual(sequence(game.rules, id)[count] ?? '--');
      } else expect(kind).toBe(id.split('-')[0]);
    }
  });
});

test('only a king pile that waits is shut', () => {
  const shut = (rules) =>
    tablePiles(table({ rules, tops: { 'odd-clubs': 'KC' } })).flatMap(({ id, isShut }) => (isShut ? id : []));
  expect(shut('standard')).toEqual([]);
  expect(shut('strict')).toEqual(['king-spades', 'king-hearts', 'king-diamonds']);
});

test.each(RULE_SETS)('the description of %s is true', (rules) => {
  const { sequences, kingWaits, explanation } = describeRules(rules);
  const letters = Object.entries(sequences).map(([kind, ranks]) => [
    kind,
    ranks.map((rank) => ' A23456789TJQK'[rank]).join(''),
  ]);
  const text = explanation.join(' ');
  expect(Object.fromEntries(letters)).toEqual(SEQUENCES[rules]);
  expect(kingWaits).toBe(rules === 'strict');
  expect(text.includes('once the odd foundation')).toBe(rules === 'strict');
  expect(text.includes('king foundation')).toBe(rules !== 'classic');
  expect(text).toContain(`each suit has ${rules === 'classic' ? 3 : 4}.`);
  expect(text).toContain(
    `The odd foundation goes Ace, 3, 5, 7, 9, Jack${rules === 'pysol' ? '' : ', King'}.`,
  );
});

test("a game's description has its number of reserves", () => {
  const { label, reserveCount, explanation } = describeRules(createGame({ seed: 1, reserveCount: 10 }));
  expect(label).toBe('Standard');
  expect(reserveCount).toBe(10);
  expect(explanation.join(' ')).toMatch(/104 cards.*The 10 reserves.* 82 cards at first/);
});

test('the explanation says when a King may go, and how a reserve is refilled', () => {
  const text = describeRules('standard').explanation.join(' ');
  expect(text).toContain('Queen. The king foundation starts empty, and takes one King at any time.');
  expect(text).toContain('the top of the waste takes its place');
});
