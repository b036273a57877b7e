import { expect, test } from 'vitest';
import { createGame, undo, validateState } from '../../src/index.js';
import { anyHistory, check, playOut, thrown } from '../support/games.js';

const game = undo(playOut(createGame({ seed: 1 }))[30]);

test('a real state passes, and comes back as a frozen copy without foreign fields', () => {
  check(30, anyHistory, (state) => {
    const stored = { extra: 1, ...JSON.parse(JSON.stringify(state)) };
    const checked = validateState(stored);
    expect(checked).toStrictEqual(state);
    expect(Object.isFrozen(checked)).toBe(true);
    expect(Object.isFrozen(stored.stock)).toBe(false);
  });
});

test.each([
  [
    { stock: game.stock.slice(1) },
    'The game has an impossible table. The cards do not make up two decks. Missing: 6S.',
  ],
  [{ reserves: game.reserves.with(0, null) }, 'Reserve 1 is empty, but'],
  [
    { foundations: { ...game.foundations, 'odd-clubs': game.foundations['odd-spades'] } },
    'The odd clubs foundation is built',
  ],
  [{ stock: game.stock.toReversed() }, "The state's stock does not follow from its history."],
  [{ waste: game.waste.with(0, { ...game.waste[0], id: 'x' }) }, "The state's waste does not follow"],
  [{ log: [...game.log, { step: 29, type: 'gameWon' }] }, "The state's log does not follow"],
  [{ seed: '01' }, "The state's seed does not follow"],
  [{ rules: undefined }, 'its "rules" is missing or damaged.'],
  [{ seed: undefined }, 'The state has a bad start. Cannot use "" as'],
  [{ seed: '2' }, 'cannot be played.'],
  [{ seed: null, log: [] }, "The game's log is cut short"],
  [{ redoList: [{ type: 'undo' }] }, 'Redo action 1 cannot be played.'],
  [{ log: [...game.log, null] }, "The game's log is cut short"],
  [{ stock: 'x'.repeat(1001) }, 'its "stock" is missing or damaged.'],
  [{ redoList: Array(1000) }, 'Redo action 1 cannot be played.'],
  [{ version: undefined }, 'Expected a version number in the state, but got undefined.'],
  [{ version: 2 }, 'This state has version 2.', 'newer-version'],
  [{ log: Array(1001) }, 'There are over 1000 entries in log.', 'input-too-large'],
])('bad state %#', (change, message, code = 'invalid-state') => {
  expect(thrown(() => validateState({ ...game, ...change }))).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test('a state must be an object', () => {
  expect(thrown(() => validateState('{}'))).toMatchObject({
    code: 'invalid-state',
    message: 'Expected a game, but got "{}".',
  });
});

test('an error that is not ours is not disguised as bad input', () => {
  const broken = Object.defineProperty({ ...game }, 'waste', { get: () => null.length });
  expect(thrown(() => validateState(broken))).toBeInstanceOf(TypeError);
});

test('a trimmed log is named as the cause', () => {
  expect(thrown(() => validateState({ ...game, log: game.log.slice(-1) })).details.reason).toBe(
    'damaged-log',
  );
});
