import {
  applyAction,
  applyEvents,
  createGame,
  finishingActions,
  formatActions,
  gameStatus,
  legalActions,
  playedActions,
  playerView,
  playTurn,
  safePlays,
  seededRandom,
} from 'royal-rendezvous';
import { lowCardBot } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { bruteForce } from '../support/brute-force.js';
import { after, anyState, check, SCALE, table } from '../support/games.js';
import { RULE_SETS } from '../support/oracle.js';
import { ordersOf, reducedGame } from '../support/reduced.js';
import { boldPlays, tryRule } from '../support/safety.js';

test.each([
  ['its twin is played', { tops: { 'straight-hearts': '3H' }, waste: '3H' }, 'woH'],
  [
    'its twin is in a reserve, and both fit',
    { tops: { 'straight-hearts': '2H' }, reserves: '3H', waste: '3H' },
    'wsH',
  ],
  ['a reserve card clears the way for both', { reserves: '2H 3H', waste: '3H' }, 'woH'],
  [
    'it fits once a safe reserve card is played',
    { tops: { 'odd-hearts': '3H' }, reserves: '2H', waste: '3H' },
    'r1sH',
  ],
  ['nothing is built on it, and its twin lies under it', { waste: 'KH KH' }, 'wkH'],
  ['its other pile needs a card from under its twin', { waste: '2H 3H 9C 3H' }, 'woH'],
  ['the same, for the straight pile', { tops: { 'straight-hearts': '4H' }, waste: '3H 5H 9C 5H' }, 'wsH'],
  [
    'not if only one pile ends with it',
    { rules: 'classic', tops: { 'even-hearts': 'TH' }, waste: 'QH QH' },
    '',
  ],
  [
    'not by way of a card whose twin is unseen',
    { tops: { 'straight-hearts': '3H', 'odd-hearts': '5H' }, reserves: '4H', waste: '5H' },
    '',
  ],
  ['not if that pile could be ready sooner', { waste: '3H 2H 9C 3H' }, ''],
  ['not if that pile needs the deeper cards only later', { waste: '4H 4H 3H 9C 3H' }, ''],
  ['not even a King, if its twin is unseen', { waste: 'KH', stock: 'KH' }, ''],
  ['only its own suit helps it', { tops: { 'odd-hearts': '3H' }, reserves: '2C 2H', waste: '3H' }, 'r2sH'],
  ['not if its twin is unseen', { waste: '3H' }, ''],
  ['not if its twin could use its one place', { reserves: 'KH', waste: 'KH' }, ''],
  ['nor is a card turned up', { reserves: '2H' }, ''],
])("the waste's card: %s", (_, cards, expected) => {
  expect(formatActions(safePlays(table(cards)))).toBe(expected);
});

test('safe plays are legal, turn up no card, leave none, and are the same for a view', () => {
  check(150, anyState, (game) => {
    const plays = safePlays(game);
    const end = plays.reduce(applyAction, game);
    expect(end.stock).toEqual(game.stock);
    expect(safePlays(end)).toEqual([]);
    expect(safePlays(playerView(game))).toEqual(plays);
    expect(finishingActions(game)).toEqual(gameStatus(end) === 'won' ? plays : null);
  });
});

test('a view in the middle of an action has none', () => {
  const game = table({ tops: { 'straight-hearts': '3H' }, reserves: '3C', waste: '3H' });
  const [, played] = after('r1oC', game).log;
  expect([playerView(game), applyEvents(playerView(game), [played])].map(safePlays)).toMatchObject([
    { length: 1 },
    { length: 0 },
  ]);
});

test('with the stock out, the lowest card goes up first, and a turn makes the same plays', () => {
  const game = table({ rest: 'played', tops: { 'odd-clubs': 'JC', 'even-hearts': 'TH' }, reserves: 'KC QH' });
  expect(formatActions(safePlays(game))).toBe('r2eH r1oC');
  expect(playedActions(playTurn(game))).toMatchObject(safePlays(game));
});

/** Small games at points of a random line. With up to four cards in the stock, each comes in every order. */
function* smallPositions(rules) {
  const won = table({ rules, rest: 'played' });
  const random = seededRandom(rules);
  for (;;) {
    let game = reducedGame(won, random);
    for (let legal = legalActions(game); legal.length > 0; legal = legalActions(game)) {
      const stocks = game.stock.length <= 4 ? ordersOf(game.stock) : [game.stock];
      // Many games find more than many positions of one game.
      if (random() < 0.15) for (const stock of stocks) yield { ...game, stock };
      game = applyAction(game, legal[Math.floor(random() * legal.length)]);
      if (game.stock.length + game.waste.length === 0) break;
    }
  }
}

test.each(RULE_SETS)(
  'brute force finds no small %s game that a safe play loses, and catches a bolder rule',
  { tags: 'long' },
  (rules) => {
    const verdictOf = (game) => bruteForce(game, (nodes) => nodes > 5000);
    const safe = tryRule(safePlays, smallPositions(rules), verdictOf, 600 * SCALE);
    expect(safe).toMatchObject({ thrownAway: 0, winnable: 600 * SCALE });
    expect(tryRule(boldPlays, smallPositions(rules), verdictOf, 5000).thrownAway).toBe(1);
  },
);

test("in lowCardBot's wins, the game finishes by itself 30 moves or more before its end, by the median", () => {
  const lengths = [];
  for (let seed = 32000; lengths.length < 31; seed++) {
    let game = createGame({ seed });
    while (gameStatus(game) === 'playing' && !finishingActions(game))
      game = applyAction(game, safePlays(game)[0] ?? lowCardBot(playerView(game)));
    if (gameStatus(game) === 'playing') lengths.push(finishingActions(game).length);
  }
  expect(lengths.sort((a, b) => a - b)[15]).toBeGreaterThanOrEqual(30);
});
