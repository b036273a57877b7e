import { expect, test } from 'vitest';
import { shuffle } from '../../src/cards/shuffle.js';
import { packTable } from '../../src/game/packed-table.js';
import { applyAction, gameStatus, seededRandom } from '../../src/index.js';
import { ActionWriter } from '../../src/search/action-writer.js';
import { Board } from '../../src/search/board.js';
import { DepthFirstSearch } from '../../src/search/depth-first/depth-first-search.js';
import { LastDig } from '../../src/search/last-dig.js';
import { Verdict } from '../../src/search/verdict.js';
import { bruteForce } from '../support/brute-force.js';
import { SCALE, table } from '../support/games.js';
import { RULE_SETS } from '../support/oracle.js';
import { endings, reducedGame } from '../support/reduced.js';

// One dig serves every board, as it does in a bot, so a stale cache would show.
const board = new Board();
const dig = new LastDig(board);

/** A win is replayed through the engine. */
function verdictOf(game) {
  board.load(game);
  if (!dig.canWin()) return 'unwinnable';
  const writer = new ActionWriter(packTable(game), board);
  const actions = dig.line().map((step) => writer.step(step));
  for (let action = writer.play(); action; action = writer.play()) actions.push(action);
  expect(gameStatus(actions.reduce(applyAction, game))).toBe('won');
  return 'winnable';
}

/**
 * The game with its loose cards laid out afresh, the low ranks roughly first. Reserves are added until the game is
 * won, so the last two games lie on either side of the edge, where one wrong count changes the verdict.
 */
function* upToTheEdge(game, fewest, stockSize, random) {
  const blur = 4 + 12 * random();
  const cards = [...game.reserves, ...game.waste, ...game.stock]
    .map((card) => ({ card, place: card.rank + blur * random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ card }) => card);
  const stock = shuffle([...cards], (limit) => Math.floor(random() * limit)).slice(0, stockSize);
  const rest = cards.filter((card) => !stock.includes(card));
  for (let reserves = fewest; reserves <= 16; reserves++) {
    const laid = { ...game, reserves: rest.slice(0, reserves), waste: rest.slice(reserves).reverse(), stock };
    yield laid;
    board.load(laid);
    if (dig.canWin()) return;
  }
}

test.each(RULE_SETS)('the last dig agrees with brute force on reduced %s games', (rules) => {
  const won = table({ rules, rest: 'played' });
  const random = seededRandom(rules);
  const truths = new Set();
  for (let round = 0; round < 150 * SCALE; round++) {
    for (const game of upToTheEdge(reducedGame(won, random), 1, round % 2, random)) {
      const truth = bruteForce(game);
      expect(verdictOf(game), `round ${round}`).toBe(truth);
      truths.add(truth);
    }
  }
  expect(truths.size).toBe(2);
});

test.each(RULE_SETS)('the last dig agrees with brute force on every small %s ending', (rules) => {
  for (const game of endings(table({ rules, rest: 'played' })))
    expect(verdictOf(game)).toBe(bruteForce(game));
});

test.each(RULE_SETS)(
  'the last dig agrees with the search when nearly all of a %s game is buried',
  (rules) => {
    const random = seededRandom(rules);
    const outcomes = new Set();
    for (let round = 0; round < 10 * Math.max(1, SCALE); round++) {
      for (const game of upToTheEdge(table({ rules }), 8, round % 2, random)) {
        const outcome = new DepthFirstSearch(new Board().load(game)).decide(5000);
        if (outcome !== Verdict.Unknown)
          expect(verdictOf(game), `round ${round}`).toBe(
            outcome === Verdict.Winnable ? 'winnable' : 'unwinnable',
          );
        outcomes.add(outcome);
      }
    }
    expect([...outcomes]).toEqual(expect.arrayContaining([Verdict.Winnable, Verdict.Unwinnable]));
  },
);

test('the last card of the stock is dealt when the waste is used up', () => {
  expect(
    verdictOf(table({ tops: { 'odd-clubs': 'AC', 'straight-clubs': 'AC' }, rest: 'played', stock: '2C' })),
  ).toBe('winnable');
});

test('a board with hidden cards is no last dig', () => {
  expect(() => verdictOf(table({}))).toThrow('the last dig has not begun');
});
