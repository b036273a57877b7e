// A missing or wrong argument is an error. It is never replaced by another move, game or table.
import { expect, test } from 'vitest';
import {
  applyAction,
  createGame,
  createView,
  deal,
  gameReducer,
  isGameError,
  loadGame,
  pileCards,
  playerView,
  playTurn,
  saveGame,
  tapAction,
} from '../../src/index.js';
import * as config from '../support/config.js';
import { after, thrown } from '../support/games.js';

/** One safe play is waiting here. */
const game = after('d d d d d d', createGame({ seed: 4 }));

test('a refused tap does not play the safe card', () => {
  const { action } = tapAction(game, 'reserve-3');
  expect(playTurn(game)).not.toBe(game);
  expect(thrown(() => playTurn(game, action)).code).toBe('malformed-action');
  expect(gameReducer(game, { type: 'playTurn', action })).toBe(game);
  expect(gameReducer(game, { type: 'playTurn', payload: undefined })).toEqual(playTurn(game));
});

test.each([deal(), { type: 'setGame', game }, { type: 'other' }])(
  'the reducer throws for a null state: %#',
  (action) => {
    expect(thrown(() => gameReducer(null, action)).code).toBe('invalid-state');
  },
);

test.each([
  [playerView(game), 'A player view has no stock'],
  [saveGame(game), 'Expected a game, but got "{'],
  [{ ...game, since: new Date(0) }, 'Expected plain JSON in "since", but got a Date.'],
  [undefined, 'Expected a game, but got undefined.'],
])('setGame says why it cannot take a value: %#', (offered, message) => {
  expect(thrown(() => gameReducer(game, { type: 'setGame', game: offered }))).toMatchObject({
    code: 'invalid-state',
    message: expect.stringContaining(message),
  });
});

test('a view with cards in its waste needs the size of the stock', () => {
  expect(thrown(() => createView({ reserves: game.reserves, waste: game.waste.slice(-1) }))).toMatchObject({
    code: 'invalid-position',
    details: { field: 'stockCount' },
  });
});

test.each([
  [{}, 'an object'],
  [Object.create(null), 'an object'],
  [new Map(), 'a Map'],
  [new Error('x'), 'an Error'],
  [new Uint8Array(1), 'a Uint8Array'],
  [() => {}, 'a function'],
  [1n, 'a bigint'],
])('a message names what was expected and what arrived: %#', (value, kind) => {
  expect(thrown(() => pileCards(game, value)).message).toBe(
    `Expected a pile id such as "waste", but got ${kind}.`,
  );
});

test('a module can serve as options', () => {
  expect(createGame(config)).toEqual(createGame({ seed: 7, rules: 'strict' }));
});

test('an error keeps all its fields through JSON', () => {
  const error = thrown(() => applyAction(game, null));
  const copy = JSON.parse(JSON.stringify(error));
  expect(copy).toEqual({
    name: 'GameError',
    code: error.code,
    message: error.message,
    details: error.details,
  });
  expect(isGameError(copy)).toBe(true);
});

test('a save with far too many automatic actions is refused at its first illegal one', () => {
  const automatic = Array.from({ length: 110_000 }, (_, at) => at + 1);
  const save = { ...JSON.parse(saveGame(game)), actions: 'd '.repeat(automatic.length), automatic };
  expect(thrown(() => loadGame(JSON.stringify(save))).details).toMatchObject({
    reason: 'bad-action',
    number: 77,
  });
});
