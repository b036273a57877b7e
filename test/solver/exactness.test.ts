import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shuffle } from '../../src/cards/shuffle.js';
import { applyAction, createGame, gameStatus, seededRandom } from '../../src/index.js';
import { solve } from '../../src/solver/index.js';
import { bruteForce } from '../support/brute-force.js';
import { anyGame, check, SCALE, table } from '../support/games.js';
import { FOUNDATIONS, RULE_SETS, SUITS } from '../support/oracle.js';
import { hasReference, readReference } from '../support/reference.js';

/** A won table with one or two suits taken back down and shuffled, to be played with a few reserves. */
function reducedGame(won, random) {
  const pick = (limit) => Math.floor(random() * limit);
  const suits = SUITS.slice(0, 1 + pick(2));
  const foundations = { ...won.foundations };
  const loose = [];
  for (const id of FOUNDATIONS.filter((pile) => suits.includes(pile.split('-')[1]))) {
    const pile = won.foundations[id];
    const height = id.startsWith('king') ? 0 : 1 + pick(2) + (suits.length - 1) * Math.floor(pile.length / 3);
    foundations[id] = pile.slice(0, height);
    loose.push(...pile.slice(height));
  }
  const stock = shuffle(loose, pick);
  const reserves = stock.splice(0, suits.length + pick(suits.length + 1));
  return { ...won, foundations, reserves, waste: stock.splice(0, pick(2) * pick(6)), stock };
}

function expectSound(game, result) {
  if (result.verdict === 'winnable') expect(gameStatus(result.actions.reduce(applyAction, game))).toBe('won');
}

describe.each(RULE_SETS)('%s', (rules) => {
  test('agrees with brute force on reduced games, where both verdicts are common', () => {
    const won = table({ rules, rest: 'played' });
    const random = seededRandom(rules);
    const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
    for (let round = 0; round < 300 * SCALE; round++) {
      const game = reducedGame(won, random);
      const result = solve(game);
      const truth = bruteForce(game, (nodes) => nodes > 20_000);
      expectSound(game, result);
      if (truth !== 'unknown') expect(result.verdict, `round ${round}`).toBe(truth);
      counts[truth]++;
    }
    expect(Math.min(counts.winnable, counts.unwinnable), JSON.stringify(counts)).toBeGreaterThan(60 * SCALE);
  });

  test('wins the rare reduced game that turns on where a lone Jack goes', () => {
    const won = table({ rules, rest: 'played' });
    const random = seededRandom(rules);
    const round = { standard: 6574, strict: 598, classic: 2200, pysol: 2622 }[rules];
    const game = Array.from({ length: round + 1 }, () => reducedGame(won, random))[round];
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

test.skipIf(!hasReference)('contradicts nothing in the reference file of hard deals', () => {
  let decided = 0;
  for (const { cards, rules, verdict } of readReference('hard-deals.jsonl')) {
    const game = createGame({ cards, rules });
    const result = solve(game, { maxNodes: 4000 });
    expectSound(game, result);
    if (result.verdict === 'unknown' || verdict === 'open') continue;
    expect(result.verdict).toBe(verdict);
    decided++;
  }
  expect(decided).toBeGreaterThan(150);
});
