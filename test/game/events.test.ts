import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sameAction } from '../../src/game/actions.js';
import { applyEvents, createGame, parseActions, playerView } from '../../src/index.js';
import { after, anyGame, check, playOut, thrown } from '../support/games.js';

const start = createGame({ seed: 1 });
const view = playerView(start);
const [dealt, played, filled, next] = after('d r1oD d', start).log.slice(1);

test('events in batches of any size rebuild the view', () => {
  check(15, anyGame(), fc.integer({ min: 1, max: 40 }), (states, size) => {
    const { log } = states.at(-1);
    let client = structuredClone(playerView(states[0]));
    for (let at = 1; at < log.length; at += size)
      client = applyEvents(client, structuredClone(log.slice(at, at + size)));
    expect(client).toStrictEqual(playerView(states.at(-1)));
  });
  expect(applyEvents(view, [])).toBe(view);
});

test.each([
  ['event-out-of-order', 1, [played]],
  ['event-out-of-order', 2, [dealt, dealt]],
  ['event-out-of-order', 3, [dealt, played, next]],
  ['event-out-of-order', 1, [start.log[0]]],
  ['event-misfit', 1, [null]],
  ['event-misfit', 2, [dealt, { type: 'cardDealt' }]],
  ['event-misfit', 1, [{ step: 1, type: 'gameWon' }]],
  ['event-misfit', 1, [{ ...dealt, card: start.reserves[1] }]],
  ['event-misfit', 2, [dealt, { ...played, to: 'straight-diamonds' }]],
  ['event-misfit', 3, [dealt, played, { ...filled, to: 'reserve-1' }]],
])('%s at event %i: %#', (reason, number, events) => {
  expect(thrown(() => applyEvents(view, events))).toMatchObject({
    code: 'invalid-argument',
    message: `Event ${number} ${reason === 'event-misfit' ? 'does not fit the table' : 'is out of order'}.`,
    details: { reason, number },
  });
});

test('a batch that starts within an action is counted from its own start, and the log is checked', () => {
  const within = applyEvents(view, [dealt, played]);
  expect(thrown(() => applyEvents(within, [filled, dealt])).details.number).toBe(2);
  const forged = { ...within, log: [...within.log, { step: 2, type: 'gameWon' }] };
  expect(thrown(() => applyEvents(forged, [next])).details.reason).toBe('impossible-table');
});

test('a client that keeps only the last event of its log follows a whole game, event by event', () => {
  const endings = [1, 2, 3].map((seed) => {
    const states = playOut(createGame({ seed }), { care: Number(seed > 1) });
    const { log, ...table } = playerView(states.at(-1));
    let client = playerView(states[0]);
    for (const event of log.slice(1)) client = applyEvents({ ...client, log: client.log.slice(-1) }, [event]);
    expect(client).toMatchObject(table);
    return client.log.at(-1).type;
  });
  expect(new Set(endings)).toEqual(new Set(['gameWon', 'gameLost']));
});

test('it takes a view and a list', () => {
  expect(thrown(() => applyEvents(start, [dealt])).code).toBe('not-a-view');
  expect(thrown(() => applyEvents(view, dealt))).toMatchObject({
    code: 'invalid-argument',
    message: 'Expected a list of events, but got an object.',
    details: { field: 'events' },
  });
  expect(thrown(() => applyEvents(view, Array(1001).fill(dealt)))).toMatchObject({
    code: 'input-too-large',
    details: { field: 'events' },
  });
});

test('two actions are the same only if all their parts are', () => {
  const actions = parseActions('d r1oD r2oD r1oH woD');
  for (const action of actions) {
    expect(actions.filter((other) => sameAction(action, { ...other }))).toEqual([action]);
    expect([undefined, { ...action, type: 'undo' }].some((other) => sameAction(action, other))).toBe(false);
  }
});
