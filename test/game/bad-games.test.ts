// What the checks in `src/game/validity` tell a caller who passes something other than a valid game.
import { expect, test } from 'vitest';
import { admitFrozen, admitWholeView } from '../../src/game/validity/admission.js';
import { frozen } from '../../src/game/validity/frozen.js';
import {
  applyAction,
  applyEvents,
  checkAction,
  createGame,
  deal,
  legalActions,
  playerView,
  validateState,
} from '../../src/index.js';
import { Simulator } from '../../src/simulator/simulator.js';
import { after, table, thrown } from '../support/games.js';

const game = createGame({ seed: 1 });
const view = playerView(game);

test.each(Object.entries({ legalActions, admitFrozen, validateState }))(
  '%s says how to convert a simulator',
  (_, call) => {
    expect(thrown(() => call(new Simulator(game)))).toMatchObject({
      code: 'invalid-state',
      message: expect.stringMatching(/got a Simulator.*toState\(\)/),
      details: { reason: 'wrong-type', field: 'game', input: 'a Simulator' },
    });
  },
);

test('a state in place of a view is told to use playerView', () => {
  expect(thrown(() => applyEvents(game, [])).message).toContain('playerView(state)');
});

test('a view that lacks its refill is told to apply the remaining events', () => {
  const [played] = after('r1oD').log.slice(1);
  const waiting = applyEvents(view, [played]);
  expect(thrown(() => admitWholeView(waiting)).message).toMatch(/refill has not arrived.*rest of its events/);
});

test('a log must have only events, and not just end with one', () => {
  const { log, ...rest } = after('d d');
  const damaged = { ...rest, log: log.with(1, null) };
  expect(thrown(() => legalActions(damaged)).details.reason).toBe('damaged-log');
});

test('an instance of a class is refused with the name of its field', () => {
  expect(thrown(() => applyAction({ ...game, began: new Date(0) }, deal()))).toMatchObject({
    message: expect.stringContaining('plain JSON in "began"'),
    details: { field: 'began' },
  });
  expect(thrown(() => applyAction(new Map(), deal())).details.field).toBe('game');
});

test('data may be nested 50 levels deep, and no deeper', () => {
  const nested = (depth) => (depth === 0 ? {} : { inner: nested(depth - 1) });
  expect(frozen(nested(50))).toEqual(nested(50));
  expect(thrown(() => frozen(nested(51))).message).toContain('circular reference');
});

test('data is shared if all of it is frozen, and copied if only its outside is', () => {
  const whole = Object.freeze({ inner: Object.freeze({ rank: 1 }) });
  expect(frozen(whole)).toBe(whole);
  expect(frozen(Object.freeze({ inner: { rank: 1 } })).inner).toSatisfy(Object.isFrozen);
});

test.each([
  [5, { reason: 'wrong-type', field: 'game' }],
  [
    { ...game, version: 0 },
    { reason: 'bad-version', input: '0' },
  ],
  [
    { ...view, version: 1 },
    { reason: 'damaged-field', field: 'stock' },
  ],
  [
    { ...game, redoList: undefined },
    { reason: 'damaged-field', field: 'redoList' },
  ],
  [
    { ...game, redoList: Array(1001).fill(deal()) },
    { reason: 'list-too-long', field: 'redoList' },
  ],
  [
    { ...game, stock: game.stock.toReversed() },
    { reason: 'inconsistent-field', field: 'stock' },
  ],
])('validateState names what is wrong, case %#', (value, details) => {
  expect(thrown(() => validateState(value)).details).toMatchObject(details);
});

test('a game with no deal number is still valid after plays and deals', () => {
  const played = after('r1oH d d', table({ reserves: '3H' }));
  expect(validateState(JSON.parse(JSON.stringify(played)))).toEqual(played);
});

test('a value that is no action is named in the refusal', () => {
  expect(checkAction(game, 7).message).toMatch(/, not 7\.$/);
});

test('a completion counts only for the foundation of the last play', () => {
  const start = table({ tops: { 'odd-hearts': 'KH' }, reserves: '3C' });
  const claim = (step) => ({ step, type: 'foundationCompleted', foundation: 'odd-hearts' });
  for (const moves of ['r1oC', 'd']) {
    const later = playerView(after(moves, start));
    expect(thrown(() => applyEvents(later, [claim(1)]))?.code).toBe('invalid-argument');
  }
});
