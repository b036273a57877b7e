// `checkAction` and the `can` functions say exactly whether their actions succeed, whatever has happened to the log.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyAction,
  canRedo,
  canRestart,
  canUndo,
  checkAction,
  createGame,
  deal,
  gameReducer,
  isGameError,
  legalActions,
  movementsBetween,
  moveToFoundation,
  playedActions,
  playerView,
  playTurn,
  progress,
  redo,
  restart,
  undo,
} from '../../src/index.js';
import { after, anyHistory, check, SCALE, thrown } from '../support/games.js';

const change = (log, at, fields) => log.with(at, { ...log[at], ...fields });

/** Each takes a log and an index into it. */
const LOG_DAMAGE = [
  (log) => log,
  (log, at) => log.slice(at),
  (log, at) => log.slice(-1 - (at % 4)),
  (log, at) => log.slice(0, at),
  () => [],
  (log, at) => log.toSpliced(at, 1),
  (log, at) => log.toSpliced(at, 0, log[at]),
  (log, at) => change(log, at, { step: undefined }),
  (log, at) => change(log, at, { step: log[at].step + 1 }),
  (log, at) => change(log, at, { automatic: true }),
  (log, at) => change(log, at, { card: { rank: 1, suit: 'clubs' } }),
  (log, at) => change(log, at, { from: 'waste' }),
  (log, at) => change(log, at, { to: 'reserve-3' }),
];
const REDO_DAMAGE = [(list) => list, (list) => list.toReversed(), () => [deal()], () => [null]];

const anyDamagedState = fc
  .tuple(
    anyHistory,
    fc.boolean(),
    fc.constantFrom(...LOG_DAMAGE),
    fc.constantFrom(...REDO_DAMAGE),
    fc.nat(),
    fc.boolean(),
  )
  .map(([history, endsWithTurn, damageLog, damageRedo, choice, isNearEnd]) => {
    const [action] = legalActions(history).slice(-1);
    const game = endsWithTurn && action ? playTurn(history, action) : history;
    const at = game.log.length - 1 - ((isNearEnd ? choice % 3 : choice) % game.log.length);
    return { ...game, log: damageLog(game.log, at), redoList: damageRedo(game.redoList) };
  });

/** The result of a call, or `false` if it throws one of our errors. */
function attempt(call) {
  try {
    return call();
  } catch (error) {
    if (!isGameError(error)) throw error;
    return false;
  }
}

test('each prediction comes true', () => {
  const met = new Set();
  check(300, anyDamagedState, (state) => {
    const movesTheGame = (call) => attempt(() => progress(call(state)).steps !== progress(state).steps);
    const predicted = {
      undo: attempt(() => canUndo(state)),
      redo: attempt(() => canRedo(state)),
      restart: attempt(() => canRestart(state)),
    };
    expect(predicted).toEqual({
      undo: movesTheGame(undo),
      redo: movesTheGame(redo),
      restart: movesTheGame(restart),
    });
    expect(attempt(() => canUndo(playerView(state)))).toBe(predicted.undo);
    for (const [type, isPossible] of Object.entries(predicted)) {
      expect(movesTheGame((game) => gameReducer(game, { type }))).toBe(isPossible);
      met.add(`${type} ${isPossible}`);
    }
    for (const action of [
      deal(),
      moveToFoundation('waste', 'odd-clubs'),
      ...(attempt(() => legalActions(state)) || []),
    ])
      expect(attempt(() => checkAction(state, action).ok)).toBe(
        movesTheGame((game) => applyAction(game, action)),
      );
  });
  if (SCALE >= 1) expect(met.size).toBe(6);
});

const game = after('d d r1oD');

test('a trimmed log can be undone as far as it goes, and not restarted', () => {
  const abilities = (events) => {
    const trimmed = { ...game, log: game.log.slice(-events) };
    return { canUndo: canUndo(trimmed), canRestart: canRestart(trimmed) };
  };
  expect(abilities(2)).toEqual({ canUndo: false, canRestart: false });
  expect(abilities(3)).toEqual({ canUndo: true, canRestart: false });
});

test('a redo list that cannot be played cannot be redone', () => {
  expect(canRedo({ ...game, redoList: [moveToFoundation('waste', 'odd-clubs')] })).toBe(false);
});

test("an error in the host's own code is not taken for an answer", () => {
  const own = { ...game };
  Object.defineProperty(own, 'extra', { enumerable: true, get: () => JSON.parse('{') });
  expect(() => canUndo(own)).toThrow(SyntaxError);
});

test('an empty log is refused by checkAction as it is by applyAction', () => {
  for (const call of [checkAction, applyAction])
    expect(thrown(() => call({ ...game, log: [] }, deal())).details.reason).toBe('damaged-log');
});

test('a view with an empty log answers questions about its table, and none about its history', () => {
  const view = { ...playerView(game), log: [] };
  expect(legalActions(view)).toEqual(legalActions(game));
  for (const call of [progress, playedActions, (each) => movementsBetween(each, view)])
    expect(thrown(() => call(view)).details.reason).toBe('damaged-log');
  expect(thrown(() => legalActions({ ...view, log: [{ type: 'gameWon' }] })).details.reason).toBe(
    'damaged-log',
  );
});

test("a state of a later release is refused, but a view may have a version of the host's own", () => {
  for (const call of [checkAction, applyAction])
    expect(thrown(() => call({ ...createGame({ seed: 1 }), version: 2 }, deal()))).toMatchObject({
      code: 'newer-version',
      message: 'This state has version 2. Open it with a newer royal-rendezvous.',
      details: { input: '2' },
    });
  expect(checkAction({ ...playerView(game), version: 2 }, deal())).toEqual({ ok: true });
});
