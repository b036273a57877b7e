// The server recipe, as the very code of the manual.
import fc from 'fast-check';
import {
  createGame,
  deal,
  gameReducer,
  legalActions,
  loadGame,
  playerView,
  playTurn,
  undo,
} from 'royal-rendezvous';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SCALE, SEED } from '../support/games.js';
import { sampleFile } from '../support/manual.js';

const sample = (text) => import(sampleFile('docs/servers.md', text));
const { handle, rowOf } = await sample('function handle');
const { connect } = await sample('function connect');
const { knownOf, newsSince, update } = await sample('function newsSince');

const PLAYER = ['playTurn', 'deal', 'undo', 'redo', 'newGame'];
const wire = (message) => JSON.parse(JSON.stringify(message));
const viewOf = ({ save }) => playerView(loadGame(save));
const settle = () => vi.advanceTimersByTimeAsync(0);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A store and its clients. Each message and each step of the store waits in `pending`, to go through or to fail. */
function newWorld() {
  const world = { rows: [rowOf(createGame({ seed: 1 }))], pending: [], requests: [], met: [] };
  const hop = () => new Promise((pass, fail) => world.pending.push({ pass, fail }));

  world.serve = async ({ request, move, allowed }) => {
    const read = async () => {
      await hop();
      const row = world.rows.at(-1);
      await hop();
      return row;
    };
    const swap = async (seen, row) => {
      await hop();
      const isCurrent = seen === world.rows.at(-1).revision;
      if (isCurrent) {
        move.writes.push({ before: world.rows.at(-1), row, allowed });
        world.rows.push(row);
      }
      // A write can be made, and its answer lost.
      await hop();
      return isCurrent;
    };
    return wire(await handle({ read, swap }, request, allowed));
  };

  world.join = (allowed) => {
    const side = { view: null, shownAt: [], moves: [] };
    const send = (request) => {
      const move = { action: request.action, seen: side.view, writes: [] };
      const message = { request: wire(request), move, allowed };
      side.moves.push(move);
      world.requests.push(message);
      const answer = hop().then(async () => {
        const reply = await world.serve(message);
        move.isConfirmedEarly = reply.outcome === 'played' && move.writes.length === 0;
        await hop();
        return reply;
      });
      // The client may give up while its request is still on the way.
      return Promise.race([answer, new Promise((_, fail) => setTimeout(fail, 5000))]);
    };
    side.ask = connect(send, ({ view, revision, outcome }) => {
      side.view = view;
      side.shownAt.push(world.rows.findIndex((row) => row.revision === revision));
      world.met.push(outcome);
    });
    return side;
  };

  world.calm = async () => {
    for (let round = 0; round < 4; round++) {
      for (await settle(); world.pending.length > 0; await settle()) world.pending.shift().pass();
      if (round < 3) await vi.advanceTimersByTimeAsync(600);
    }
  };
  return world;
}

const anyMishap = fc.tuple(
  fc.oneof(
    { weight: 24, arbitrary: fc.constant('pass') },
    { weight: 5, arbitrary: fc.constant('turn') },
    {
      weight: 5,
      arbitrary: fc.constantFrom('fail', 'repeat', 'wait', 'poll', 'undo', 'redo', 'newGame', 'restore'),
    },
  ),
  fc.nat(59),
);

async function suffer(world, side, mishap, choice) {
  const { pending, requests, rows } = world;
  if (mishap === 'pass' || mishap === 'fail') pending.splice(choice % pending.length, 1)[0]?.[mishap]();
  else if (mishap === 'repeat') world.serve(requests.at(-1 - (choice % requests.length))).catch(() => {});
  else if (mishap === 'wait') await vi.advanceTimersByTimeAsync(6000);
  else if (mishap === 'poll') side.ask();
  else if (mishap === 'restore') rows.push({ ...rows[choice % rows.length], revision: crypto.randomUUID() });
  else if (mishap === 'turn')
    side.ask({ type: 'playTurn', action: legalActions(side.view).at(-(choice % 2)) });
  else side.ask({ type: mishap });
  await settle();
}

test('no move is confirmed before it is stored, played twice or played on another table, and all come to agree', async () => {
  const met = [];
  const property = fc.asyncProperty(fc.array(anyMishap, { maxLength: 200, size: 'max' }), async (mishaps) => {
    vi.clearAllTimers();
    const world = newWorld();
    const sides = [PLAYER, PLAYER, []].map(world.join);
    for (const side of sides) side.ask();
    await world.calm();
    for (const [at, [mishap, choice]] of mishaps.entries())
      await suffer(world, sides[at % 3], mishap, choice);
    // From here on messages get through, and the last change is pushed.
    await world.calm();
    for (const side of sides) side.ask();
    await world.calm();

    for (const { view, shownAt, moves } of sides) {
      expect(view).toEqual(viewOf(world.rows.at(-1)));
      expect(shownAt).toEqual(shownAt.toSorted((a, b) => a - b));
      expect(moves.filter((move) => move.isConfirmedEarly || move.writes.length > 1)).toEqual([]);
      for (const { action, seen, writes } of moves.filter((move) => move.writes.length > 0)) {
        const [{ before, row, allowed }] = writes;
        expect(allowed).toEqual(PLAYER);
        expect(viewOf(before)).toEqual(seen);
        if (action.type === 'newGame') expect(loadGame(row.save).seed).toMatch(/^\d{20}$/);
        else expect(loadGame(row.save)).toEqual(gameReducer(loadGame(before.save), action));
        met.push(action.type);
      }
    }
    met.push(...world.met);
  });
  await fc.assert(property, { seed: SEED, numRuns: Math.ceil(100 * SCALE) });
  const kinds = ['table', 'played', 'refused', 'table-changed', 'playTurn', 'undo', 'newGame'];
  if (SCALE >= 1) expect(met).toEqual(expect.arrayContaining(kinds));
});

test('a client whose reply is lost gets the table by itself, and does not repeat the move', async () => {
  let [row, isDown] = [rowOf(createGame({ seed: 1 })), false];
  const store = {
    read: async () => row,
    async swap(_, next) {
      row = next;
      return true;
    },
  };
  const shown = [];
  const send = (request) =>
    handle(store, request, PLAYER).then((reply) => (isDown ? Promise.reject() : reply));
  const ask = connect(send, ({ view }) => shown.push(view.stockCount));
  await ask();
  isDown = true;
  expect(await Promise.all([ask(deal()), ask(deal())])).toEqual(['unknown', 'dropped']);
  await vi.advanceTimersByTimeAsync(3000);
  isDown = false;
  await vi.advanceTimersByTimeAsync(5000);
  expect(shown).toEqual([76, 75]);
});

test('a push that comes during a request is not lost', async () => {
  const world = newWorld();
  const side = world.join(PLAYER);
  side.ask();
  while (world.pending.length > 0 && side.moves[0].isConfirmedEarly === undefined)
    await suffer(world, side, 'pass', 0);
  world.rows.push(rowOf(createGame({ seed: 2 })));
  side.ask();
  await world.calm();
  expect(side.view).toEqual(viewOf(world.rows[1]));
});

/** A client of a store in memory, which has loaded the table. Each reply takes 250 ms. */
async function connected(game = createGame({ seed: 1 }), onShow = () => {}) {
  const site = { row: rowOf(game), isDown: false, requestTimes: [], view: undefined };
  const store = { read: async () => site.row, swap: async (_, row) => Boolean(Object.assign(site, { row })) };
  const send = async (request) => {
    site.requestTimes.push(Date.now());
    if (site.isDown) throw new Error('down');
    await new Promise((resolve) => setTimeout(resolve, 250));
    return wire(await handle(store, wire(request), PLAYER));
  };
  site.ask = connect(send, ({ view }) => onShow(Object.assign(site, { view })));
  site.tap = async (...moves) => {
    const outcomes = Promise.all(moves.map((move) => site.ask(move)));
    await vi.advanceTimersByTimeAsync(250 * moves.length);
    return outcomes;
  };
  await site.tap(undefined);
  return site;
}
const TURN = { type: 'playTurn', action: deal() };

test('quick taps on the stock all count, but a card is not played while a move has no reply', async () => {
  const site = await connected();
  const play = legalActions(site.view)[1];
  expect(await site.tap(TURN, TURN, { type: 'playTurn', action: play }, deal())).toEqual([
    'played',
    'played',
    'busy',
    'played',
  ]);
  expect(site.view.stockCount).toBe(73);
  expect(await site.tap({ type: 'playTurn', action: undefined })).toEqual(['refused']);
});

test('Undo waits only behind another Undo, so that it cannot take back the wrong move', async () => {
  const site = await connected();
  const back = { type: 'undo' };
  expect(await site.tap(TURN, TURN, back)).toEqual(['played', 'played', 'busy']);
  expect(await site.tap(back, back)).toEqual(['played', 'played']);
});

test('taps during an outage do not delay the reload', async () => {
  const site = await connected();
  site.isDown = true;
  for (let tap = 0; tap < 7; tap++) await site.tap(TURN);
  Object.assign(site, { isDown: false, view: undefined });
  await vi.advanceTimersByTimeAsync(600);
  expect(site.view.stockCount).toBe(76);
});

test('a queued tap is dropped if the table turns out to have changed', async () => {
  const site = await connected();
  site.row = rowOf(createGame({ seed: 2 }));
  expect(await site.tap(TURN, TURN)).toEqual(['table-changed', 'dropped']);
  site.row = rowOf(createGame({ seed: 3 }));
  expect(await site.tap(undefined, TURN)).toEqual(['table', 'dropped']);
  expect(await site.tap({ type: 'newGame' }, TURN)).toEqual(['played', 'dropped']);
  expect(await site.tap(undefined, TURN)).toEqual(['table', 'played']);
});

test('a move can be sent from within show', async () => {
  const outcomes = [];
  await connected(undefined, ({ view, ask }) => {
    if (view.stockCount > 74) ask(deal()).then((outcome) => outcomes.push(outcome));
  });
  await vi.advanceTimersByTimeAsync(1000);
  expect(outcomes).toEqual(['played', 'played']);
});

test('a new game keeps the variant by default, and can replace a damaged row but not a newer one', async () => {
  const site = await connected(createGame({ rules: 'classic', reserveCount: 8 }));
  await site.tap({ type: 'newGame' });
  expect(site.view).toMatchObject({ rules: 'classic', reserves: { length: 8 } });
  site.row = { save: '{"format', revision: 'damaged' };
  await site.tap(undefined);
  expect(site.view).toBeNull();
  expect(await site.tap(deal())).toEqual(['refused']);
  expect(await site.tap({ type: 'newGame' })).toEqual(['played']);
  expect(site.view.stockCount).toBe(76);
  site.row.save = site.row.save.replace('"version":1', '"version":9');
  expect(await site.tap({ type: 'newGame' })).toEqual(['unknown']);
});

test('the client backs off while the server is down, and asks no more once it is closed', async () => {
  const site = await connected();
  Object.assign(site, { isDown: true, requestTimes: [] });
  await site.tap(undefined);
  await vi.advanceTimersByTimeAsync(100_000);
  site.ask.close();
  expect(await site.tap(deal())).toEqual(['dropped']);
  await vi.advanceTimersByTimeAsync(100_000);
  const waits = site.requestTimes.slice(1).map((time, at) => time - site.requestTimes[at]);
  expect(waits).toEqual([500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]);
});

test('events are sent to a client that is behind, and a view to any other', () => {
  const first = playTurn(createGame({ seed: 1 }), deal());
  const known = playerView(first);
  for (const [game, kind] of [
    [playTurn(first, deal()), 'events'],
    [undo(first), 'view'],
    [playTurn(createGame({ seed: 2 }), deal()), 'view'],
  ]) {
    const news = wire(newsSince(knownOf(known), playerView(game)));
    expect(Object.keys(news)).toEqual([kind]);
    expect(update(known, news)).toEqual(playerView(game));
  }
});
