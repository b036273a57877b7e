import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyAction,
  checkAction,
  createGame,
  deal,
  gameStatus,
  isGameError,
  legalActions,
  moveToFoundation as move,
} from '../../src/index.js';
import { check, table, thrown } from '../support/games.js';

const game = table({ rules: 'strict', tops: { 'even-hearts': 'QH' }, reserves: '5H KS' });
const won = table({ rest: 'played' });
const lost = table({ rules: 'classic', rest: 'waste' });
const nearlyWon = table({ tops: { 'odd-clubs': 'JC' }, rest: 'played' });
const MALFORMED = 'An action must be a deal, or a move from a pile to a foundation.';

test.each([
  ['empty-stock', nearlyWon, deal(), 'The stock is empty.'],
  ['empty-source', game, move('waste', 'odd-hearts'), 'The waste is empty.'],
  ['empty-source', nearlyWon, move('reserve-3', 'odd-clubs'), 'Reserve 4 is empty.'],
  [
    'wrong-suit',
    game,
    move('reserve-0', 'odd-clubs'),
    'The odd clubs foundation takes only clubs, not the 5 of hearts.',
  ],
  [
    'wrong-rank',
    game,
    move('reserve-0', 'odd-hearts'),
    'The odd hearts foundation needs the 3 of hearts, not the 5 of hearts.',
  ],
  ['pile-complete', game, move('reserve-0', 'even-hearts'), 'The even hearts foundation is complete.'],
  [
    'king-too-early',
    game,
    move('reserve-1', 'king-spades'),
    'The king spades foundation opens once its odd foundation has a King of spades of its own.',
  ],
  ['no-such-pile', lost, move('reserve-0', 'king-clubs'), 'This game has no pile "king clubs foundation".'],
  ['no-such-pile', game, move('reserve-16', 'odd-clubs'), 'This game has no pile "reserve-16".'],
  [
    'no-such-pile',
    game,
    move('odd-clubs', 'straight-clubs'),
    'Cards are played only from the waste and the reserves.',
  ],
  ['no-such-pile', game, move('reserve-0', 'reserve-1'), 'Cards are played only to the foundations.'],
  ['no-such-pile', game, move('reserve-0', '__proto__'), 'This game has no pile "__proto__".'],
  ['game-over', won, deal(), 'The game is already won.'],
  ['game-over', lost, move('waste', 'odd-clubs'), 'The game is already lost.'],
  [
    'malformed-action',
    game,
    { ...deal(), automatic: 1 },
    'The "automatic" of an action must be true or false.',
  ],
  ['malformed-action', game, null, MALFORMED],
  ['malformed-action', game, { type: 'move', from: 'waste', to: 'odd-clubs' }, MALFORMED],
  ['malformed-action', game, move(0, 'odd-clubs'), MALFORMED],
  ['malformed-action', game, move('waste'), MALFORMED],
])('refusal %#: %s', (code, state, action, message) => {
  const { details, ...refusal } = checkAction(state, action);
  expect(refusal).toEqual({ ok: false, code, message });
  const error = thrown(() => applyAction(state, action));
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ name: 'GameError', code, message, details });
});

test('checkAction never throws, whatever the action', () => {
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  for (const action of [revoked.proxy, Symbol(), move(revoked.proxy, Symbol()), deal]) {
    expect(checkAction(game, action).code).toBe('malformed-action');
  }
  const anything = fc.anything({ withBigInt: true, withNullPrototype: true });
  const moves = fc.record({ type: fc.constant('moveToFoundation'), from: anything, to: anything });
  check(300, fc.oneof(anything, moves), (action) => {
    expect(checkAction(game, action).code).toMatch(/^(malformed-action|no-such-pile)$/);
  });
});

test('a value that is no game gets a coded error', () => {
  const broken = ['rules', 'foundations', 'reserves', 'waste', 'log'].map((key) => ({
    ...game,
    [key]: undefined,
  }));
  for (const value of [undefined, null, 'game', {}, ...broken]) {
    for (const call of [legalActions, gameStatus, checkAction, applyAction]) {
      expect(thrown(() => call(value, deal()))).toMatchObject({
        code: 'invalid-state',
        message: expect.stringMatching(/^Expected a game/),
      });
    }
  }
});

test('isGameError tells our errors from all others', () => {
  expect(isGameError(thrown(() => createGame({ seed: -1 })))).toBe(true);
  const hosts = [{}, { code: 'game-over' }, { code: 7, details: { reason: 'toString' } }].map((fields) =>
    Object.assign(new Error('A host has one too.'), { name: 'GameError', ...fields }),
  );
  expect([null, undefined, 'error', new Error('other'), ...hosts].some(isGameError)).toBe(false);
});

const [five, king] = game.reserves;
test.each([
  [nearlyWon, deal(), { reason: 'empty-stock', pile: 'stock' }],
  [game, move('waste', 'odd-hearts'), { reason: 'empty-source', pile: 'waste' }],
  [game, move('odd-clubs', 'odd-hearts'), { reason: 'not-a-source', pile: 'odd-clubs' }],
  [game, move('reserve-0', 'waste'), { reason: 'not-a-foundation', pile: 'waste' }],
  [
    game,
    move('reserve-0', 'odd-clubs'),
    { reason: 'wrong-suit', card: five, pile: 'odd-clubs', suit: 'clubs' },
  ],
  [game, move('reserve-0', 'even-hearts'), { reason: 'pile-complete', card: five, pile: 'even-hearts' }],
  [
    game,
    move('reserve-0', 'odd-hearts'),
    { reason: 'wrong-rank', card: five, pile: 'odd-hearts', needed: { rank: 3, suit: 'hearts' } },
  ],
  [
    game,
    move('reserve-1', 'king-spades'),
    {
      reason: 'king-too-early',
      card: king,
      pile: 'king-spades',
      needed: { rank: 13, suit: 'spades' },
      waitsFor: 'odd-spades',
    },
  ],
])('refusal %# has the details to translate from', (state, action, details) => {
  expect(checkAction(state, action).details).toEqual(details);
});
