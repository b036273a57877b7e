// Games with the right shape, but with a log or a table that no play could have left.
import { expect, test } from 'vitest';
import { isEvent } from '../../src/game/validity/check-shape.js';
import {
  applyAction,
  canRedo,
  canUndo,
  createGame,
  deal,
  fingerprint,
  goToStep,
  legalActions,
  movementsBetween,
  parseActions,
  playedActions,
  playerView,
  previewAction,
  restart,
  saveGame,
  undo,
} from '../../src/index.js';
import { after, table, thrown } from '../support/games.js';

const start = createGame({ seed: 1 });
const game = after('d r1oD', start);
const [started, dealt, played, filled] = game.log;
const { card } = dealt;
const DAMAGED_LOG = {
  code: 'invalid-state',
  message: "The game's log is cut short, or does not lead to its table.",
  details: { reason: 'damaged-log' },
};

test.each([
  { ...dealt, card: 'QH' },
  { ...dealt, from: 'hand' },
  { ...dealt, to: 'hand' },
  { ...started, rules: 1 },
  { ...started, stockCount: -1 },
  { ...started, card },
  { type: 'foundationCompleted', foundation: 'waste' },
  { type: 'foundationCompleted', foundation: 'odd-clubs', card },
  { type: 'gameWon', card },
  { type: 'gamePaused' },
])('%j is no event', (value) => {
  expect(isEvent(value)).toBe(false);
});

test.each([
  ['a first entry that is no event', [{ step: 0 }, dealt, played, filled]],
  ['a trimmed start', [played, filled]],
])('a log with %s gives no list of actions', (_, log) => {
  expect(thrown(() => playedActions({ ...game, log }))).toMatchObject(DAMAGED_LOG);
});

test.each([
  ['a trimmed start', [played, filled]],
  ['another card', [started, dealt, { ...played, card: start.reserves[1] }, filled]],
  ['a card from a foundation', [started, dealt, { ...played, from: 'odd-clubs' }, filled]],
  ['a play from a reserve that is full', [started, dealt, played]],
])('a log with %s is not undone', (_, log) => {
  expect(thrown(() => undo({ ...game, log }))).toMatchObject(DAMAGED_LOG);
});

test('a game is not saved as another game', () => {
  const unfilled = { ...game, log: [started, dealt, played, { ...filled, from: 'stock' }] };
  expect(thrown(() => saveGame(unfilled)).code).toBe('invalid-state');
  expect(thrown(() => saveGame({ ...game, redoList: parseActions('wkS') }))).toMatchObject({
    code: 'invalid-state',
    details: { reason: 'bad-action', field: 'redo', number: 1 },
  });
  expect(thrown(() => saveGame({ ...game, stock: game.stock.toReversed() }))).toMatchObject(DAMAGED_LOG);
  expect(thrown(() => saveGame({ ...game, seed: 'x' }))).toMatchObject({
    code: 'invalid-state',
    message: expect.stringMatching(/^The state has a bad start\. /),
    details: { reason: 'bad-start' },
  });
});

test('a missing redo list is an empty one, and a damaged one is refused', () => {
  expect(canRedo({ ...game, redoList: undefined })).toBe(false);
  expect(undo({ ...game, redoList: undefined })).toEqual(undo(game));
  expect(thrown(() => canRedo({ ...game, redoList: 'd' })).details.field).toBe('redoList');
});

test('a circular game is refused', () => {
  const circular = { ...game };
  circular.parent = circular;
  expect(thrown(() => applyAction(circular, deal()))).toMatchObject({
    code: 'invalid-state',
    message: 'Expected a game with no circular reference, but got an object.',
    details: { field: 'game' },
  });
});

test('a game that is frozen only at its top is frozen through', () => {
  const next = applyAction(Object.freeze(structuredClone(game)), deal());
  expect(Object.isFrozen(next.foundations['odd-clubs'])).toBe(true);
});

const fewest = createGame({ seed: 1, reserveCount: 8 });
const lastTwo = table({ tops: { 'king-hearts': null, 'king-clubs': null }, rest: 'played' });
const [king, otherKing] = lastTwo.reserves;

test('the largest stock is possible', () => {
  expect(thrown(() => legalActions(fewest))).toBeUndefined();
});

test.each([
  [{ ...game, stock: game.stock.with(0, card) }, { reason: 'wrong-deck' }],
  [{ ...playerView(game), stockCount: 3 }, { field: 'stock' }],
  [{ ...fewest, reserves: fewest.reserves.slice(1), waste: [fewest.reserves[0]] }, { field: 'reserves' }],
  [{ ...lastTwo, reserves: [], waste: [king, otherKing] }, { field: 'reserves' }],
  [
    { ...lastTwo, reserves: Array(16).fill(null), waste: [king], stock: [otherKing] },
    { reason: 'unfilled-reserve' },
  ],
])('impossible table %#', (damaged, details) => {
  expect(thrown(() => legalActions(damaged))).toMatchObject({
    code: 'invalid-state',
    message: expect.stringMatching(/^The game has an impossible table\. /),
    details: { reason: 'impossible-table', cause: { details } },
  });
});

const longer = after('d d r1oD d');
const HISTORY_READERS = [
  undo,
  restart,
  fingerprint,
  playedActions,
  saveGame,
  (each) => goToStep(each, 1),
  (each) => movementsBetween(start, each),
];

test.each([
  ['its middle', [longer.log[0], longer.log.at(-1)]],
  ['all but its start', [longer.log[0]]],
  ...longer.log.slice(1).map(({ type }, at) => [`a ${type}`, longer.log.toSpliced(at + 1, 1)]),
  ['its order', longer.log.with(1, longer.log[2]).with(2, longer.log[1])],
])('a log that has lost %s is refused by all that read it', (_, log) => {
  for (const read of HISTORY_READERS)
    expect(thrown(() => read({ ...longer, log }))).toMatchObject(DAMAGED_LOG);
});

test('a trimmed log gives the movements that it has, or a refusal', () => {
  const trim = (each) => ({ ...each, log: each.log.slice(-1) });
  const next = applyAction(trim(longer), deal());
  expect(movementsBetween(trim(longer), next)).toEqual(movementsBetween(longer, applyAction(longer, deal())));
  expect(undo(next).waste).toEqual(longer.waste);
  expect(thrown(() => movementsBetween(trim(longer), trim(next)))).toMatchObject(DAMAGED_LOG);
});

test("a host's own field is kept if it is plain JSON, and refused otherwise", () => {
  const own = { clock: { times: [1, 2] }, bare: Object.create(null) };
  expect(undo(applyAction({ ...game, own }, deal())).own).toEqual(own);
  for (const since of [new Date(0), new Map(), new Set(), new URL('about:blank')])
    expect(thrown(() => applyAction({ ...game, own: { since } }, deal()))).toMatchObject({
      code: 'invalid-state',
      details: { field: 'since' },
    });
});

test('a view with a field of a state is still a view', () => {
  const view = { ...playerView(after('d')), redoList: null };
  expect(previewAction(view, parseActions('r1oD')[0]).waste).toEqual([]);
});

test.each([canUndo, playedActions])('an empty log is a damaged one, for call %#', (call) => {
  expect(thrown(() => call({ ...game, log: [] }))).toMatchObject(DAMAGED_LOG);
});

test('a log that starts a game at a later step is damaged', () => {
  const log = game.log.map((event) => ({ ...event, step: event.step + 1 }));
  expect(thrown(() => playedActions({ ...game, log }))).toMatchObject(DAMAGED_LOG);
});

test("a log is whole even if a store has dropped the start's empty waste", () => {
  const log = game.log.with(0, { ...started, waste: undefined });
  expect(playedActions({ ...game, log })).toEqual(playedActions(game));
});

test('undo puts no card back into a reserve that is full, or takes one from a pile that the rules lack', () => {
  expect(thrown(() => undo({ ...game, log: [dealt, played] }))).toMatchObject(DAMAGED_LOG);
  const classic = after('d', createGame({ seed: 1, rules: 'classic' }));
  const { 'king-clubs': _, ...foundations } = classic.foundations;
  const log = [...classic.log.slice(1), { ...played, from: 'waste', to: 'king-clubs' }];
  expect(thrown(() => undo({ ...classic, foundations, log }))).toMatchObject(DAMAGED_LOG);
});

/** The details of what makes a table impossible. */
const faultOf = (state) => thrown(() => legalActions(state)).details.cause.details;

test('an impossible table names the pile that is to blame', () => {
  const { foundations, reserves } = start;
  const swapped = { 'odd-clubs': foundations['odd-spades'], 'odd-spades': foundations['odd-clubs'] };
  expect(faultOf({ ...start, foundations: { ...foundations, ...swapped } })).toMatchObject({
    reason: 'foundation-order',
    pile: 'odd-clubs',
    input: '"AS"',
  });
  expect(faultOf({ ...start, reserves: reserves.with(2, null) })).toEqual({
    reason: 'unfilled-reserve',
    pile: 'reserve-2',
  });
  expect(faultOf({ ...table({ tops: { 'king-clubs': 'KC' } }), rules: 'strict' })).toEqual({
    reason: 'opened-too-early',
    pile: 'king-clubs',
    waitsFor: 'odd-clubs',
  });
});

test('a stored game with the largest stock is a possible one', () => {
  expect(legalActions(structuredClone(createGame({ seed: 1, reserveCount: 8 })))[0]).toEqual(deal());
});
