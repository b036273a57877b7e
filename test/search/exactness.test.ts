import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyAction, gameStatus } from '../../src/index.js';
import { solve } from '../../src/solver.js';
import { anyGame, check, table } from '../support/games.js';
import { code, RULE_SETS } from '../support/oracle.js';

/** In each, a win needs a lone Jack on the pile that looks the worse for it. */
const LONE_JACKS = {
  standard: {
    tops: { 'straight-clubs': '2C', 'odd-clubs': 'AC', 'even-clubs': '4C', 'king-clubs': '' },
    reserves: '9C',
    stock: 'TC 8C JC 4C 3C 6C 9C 7C 6C 8C QC 5C KC 7C QC JC TC KC 3C 5C',
  },
  strict: {
    tops: {
      ...{ 'straight-clubs': '5C', 'odd-clubs': '5C', 'even-clubs': '6C', 'king-clubs': '' },
      ...{ 'straight-spades': '5S', 'odd-spades': '7S', 'even-spades': '6S', 'king-spades': '' },
    },
    reserves: 'TC QC KC',
    stock: '7S 8C 6S 9S 8C 9S TS JC 7C QS KS JC QS 8S JS 9C KS KC 9C 6C QC JS 8S TS TC 7C',
  },
  classic: {
    tops: { 'straight-clubs': '2C', 'odd-clubs': '3C', 'even-clubs': '2C' },
    reserves: '9C 7C',
    stock: '6C 5C TC 9C JC 6C QC KC 4C TC 8C 4C 3C 5C 7C QC 8C JC KC',
  },
  pysol: {
    tops: { 'straight-clubs': 'AC', 'odd-clubs': 'AC', 'even-clubs': '4C', 'king-clubs': '' },
    reserves: 'KC 8C',
    waste: '3C',
    stock: '6C 6C 4C 9C 7C JC 8C QC 5C 9C TC 7C KC 2C QC 3C JC TC 5C',
  },
};

/** A game with only the reserves that are named, and with every other card played. */
function fewReserves({ reserves, waste = '', stock, ...rest }) {
  const game = table({ ...rest, rest: 'played' });
  const loose = [...game.reserves.filter(Boolean), ...game.waste];
  const take = (text) =>
    (text.match(/\S+/g) ?? []).map((word) => loose.splice(loose.map(code).indexOf(word), 1)[0]);
  return { ...game, reserves: take(reserves), waste: take(waste), stock: take(stock) };
}

function expectSound(game, result) {
  if (result.verdict === 'winnable') expect(gameStatus(result.actions.reduce(applyAction, game))).toBe('won');
}

describe.each(RULE_SETS)('%s', (rules) => {
  test('wins the rare reduced game that turns on where a lone Jack goes', () => {
    const game = fewReserves({ rules, ...LONE_JACKS[rules] });
    const result = solve(game);
    expect(result.verdict).toBe('winnable');
    expectSound(game, result);
  });

  test('wins from any point of a real game, and never gives up on one that was then won', () => {
    check(15, anyGame(fc.constant(rules)), fc.nat(), (states, at) => {
      const game = states[at % states.length];
      const result = solve(game, { maxNodes: 20_000 });
      expectSound(game, result);
      if (gameStatus(states.at(-1)) === 'won') expect(result.verdict).not.toBe('unwinnable');
    });
  });
});
