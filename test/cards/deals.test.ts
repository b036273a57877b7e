import { createHash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { runWork } from '../../src/base/work.js';
import { twister } from '../../src/cards/generators.js';
import { compareSeeds, seedAfter } from '../../src/cards/seed.js';
import { findDeal } from '../../src/game/deal-search.js';
import { createGame } from '../../src/index.js';
import { thrown } from '../support/games.js';
import { code, codes } from '../support/oracle.js';

const dealt = ({ reserves, stock }) => [...reserves, ...stock.toReversed()];

// A deal number deals the same cards for good. Never update these rows.
test.each([
  ['0', 'KH 7D TS 4C', '8aa469250eca'],
  ['7', 'TC 3S 5S 7S', '73412ff79eab'],
  ['31999', '3D 5S 7H QS', '88fc1324719c'],
  ['32000', 'KH 9H TD 6D', '7250950a1f0c'],
  ['4294967296', 'QC 5D TC 3H', '0b039fe4c2c8'],
  ['12345678901234567890', '2C 5D 9H TH', '09e66d99b51c'],
  ['9'.repeat(200), '8H TD 8H 6D', '9e853b69a1fa'],
  ['ms32000', '7D 3C 3S 8S', '446a8c4f0335'],
  ['ms2147483648', '8D 9C TD 6C', '49d3db912608'],
  ['ms4294967296', '8D JD QS 5S', '8a2c96f7668a'],
  ['ms8589934591', 'JH QS TH 7H', '3cbcc9dd2f2a'],
])('pinned deal %#', (seed, opening, digest) => {
  const text = codes(dealt(createGame({ seed })));
  expect(text.slice(0, 11)).toEqual(opening);
  expect(createHash('sha256').update(text).digest('hex').slice(0, 12)).toEqual(digest);
});

// The low bits change about one deal in 10,000, so the pinned deals would not show a fault in them.
test("the twister gives all 53 bits of Python's random()", () => {
  const pick = twister(32000n);
  expect(pick(2 ** 53)).toBe(3352230210006660);
  expect(pick(2 ** 53)).toBe(7578043721864849);
});

test('a search counts up through deal numbers, and keeps the prefix and the rules', () => {
  const tried = [];
  const noneWillDo = ({ seed, rules }) => {
    tried.push(`${seed} ${rules}`);
    return false;
  };
  const error = thrown(() => runWork(findDeal({ from: 'ms32099', rules: 'pysol' }, 1, noneWillDo)));
  expect(tried.slice(0, 3)).toEqual(['ms32099 pysol', 'ms32100 pysol', 'ms32101 pysol']);
  expect(tried.length).toBe(1000);
  expect(error).toMatchObject({
    code: 'invalid-argument',
    message: 'None of 1000 deals is of that kind. Try more reserves.',
  });
});

test('deal numbers are ordered by value, with the ms ones last', () => {
  const ordered = ['7', '8', '10', '123456789012', 'ms32000', 'ms32001', 'ms100000'];
  for (const [at, seed] of ordered.entries()) {
    const signs = ordered.map((other) => Math.sign(compareSeeds(seed, other)));
    expect(signs).toEqual(ordered.map((_, otherAt) => Math.sign(at - otherAt)));
  }
  expect(seedAfter('999', 2)).toBe('1001');
});

test('with no seed, Web Crypto draws one of 20 digits, and the state records it', () => {
  const games = Array.from({ length: 30 }, () => createGame());
  expect(new Set(games.map(({ seed }) => seed)).size).toBe(30);
  for (const game of games) expect(game.seed).toMatch(/^[1-9]\d{19}$/);
  expect(createGame({ seed: games[0].seed })).toEqual(games[0]);

  // React Native's polyfill takes only arrays of up to 32 bits.
  const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => {
    expect(words).toBeInstanceOf(Uint32Array);
    words.set([0, 1, 0, 5]);
  });
  expect(createGame().seed).toBe(String(10n ** 19n + 2n ** 64n + 5n));
  spy.mockRestore();
});

test.each([undefined, {}])('where crypto is %j, deals still differ', (stand) => {
  const spy = vi.spyOn(globalThis, 'crypto', 'get').mockReturnValue(stand);
  const seeds = Array.from({ length: 10 }, () => createGame().seed);
  spy.mockRestore();
  expect(new Set(seeds).size).toBe(10);
});

test('of two like cards, the first to appear is copy 1', () => {
  const game = createGame({ seed: 9 });
  const cards = [...Object.values(game.foundations).flat(), ...dealt(game)];
  const firsts = cards.map((card, at) => cards.findIndex((other) => code(other) === code(card)) === at);
  expect(cards.map(({ id }) => id)).toEqual(cards.map((card, at) => `${code(card)}-${firsts[at] ? 1 : 2}`));
});

test('cards give the same game as text, as words and as objects', () => {
  const game = createGame({ seed: 9 });
  const faces = dealt(game).map(({ rank, suit }) => ({ rank, suit }));
  for (const cards of [codes(faces), faces.map(code), faces]) {
    expect(createGame({ cards })).toEqual({ ...game, seed: null });
  }
  expect([faces, ...faces].some(Object.isFrozen)).toBe(false);
});

test('a wrong deck is refused with the missing and surplus cards named', () => {
  const cards = dealt(createGame({ seed: 1 })).map(code);
  const refusal = (list) => thrown(() => createGame({ cards: list }));
  expect(refusal(['AS', 'AS', ...cards.slice(2)])).toMatchObject({
    code: 'wrong-deck',
    message: 'The cards do not make up two decks. Missing: 5H 3D. Surplus: AS AS.',
  });
  expect(refusal(cards.slice(1)).message).toMatch(/decks. Missing: 3D\.$/);
  expect(refusal([...cards, 'KH']).message).toMatch(/decks. Surplus: KH\.$/);
});

test.each([
  [42, 'invalid-argument', 'Expected an object of options, but got 42.'],
  [null, 'invalid-argument', 'Expected an object of options, but got null.'],
  [[], 'invalid-argument', 'Expected an object of options, but got an empty list.'],
  [{ seed: 1, cards: '' }, 'invalid-argument', 'Give only one of seed, cards and position.'],
  [
    { rules: 'toString' },
    'invalid-rules',
    'There is no rule set "toString". Choose one of standard, strict, classic, pysol.',
  ],
  [
    { rules: 1 },
    'invalid-rules',
    "Expected a rule set's name, but got 1. Choose one of standard, strict, classic, pysol.",
  ],
])('bad options %j', (options, code, message) => {
  expect(thrown(() => createGame(options))).toMatchObject({ code, message });
});
