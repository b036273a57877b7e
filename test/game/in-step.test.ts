// The server recipe, as the very code of the manual.
import fc from 'fast-check';
import { createGame, deal, legalActions, moveToFoundation, playerView } from 'royal-rendezvous';
import { expect, test, vi } from 'vitest';
import { check } from '../support/games.js';
import { sampleFile } from '../support/manual.js';

const { Server, Client } = await import(sampleFile('docs/servers.md', 'class Server'));
const wire = (message) => JSON.parse(JSON.stringify(message));
const QUIET = { store() {}, push() {} };

/** A client whose requests wait in `sent`, and whose outcomes gather in `told`. */
function newSide(role) {
  const [sent, told] = [[], []];
  const client = new Client({
    send: (request) => sent.push(wire(request)),
    tell: (outcome) => told.push(outcome),
  });
  const exchange = (server, request) => client.receive(wire(server.handle(wire(request), role)));
  return { role, client, sent, told, exchange };
}

function joined(host = QUIET) {
  const [server, side] = [new Server(createGame({ seed: 1 }), host), newSide('player')];
  side.exchange(server, side.client.ask());
  return { server, ...side };
}

const anyMishap = fc.tuple(
  fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom('move', 'deliver', 'deliver', 'repeat') },
    { weight: 2, arbitrary: fc.constantFrom('poll', 'lose') },
    { weight: 1, arbitrary: fc.constantFrom('undo', 'new game', 'restore') },
  ),
  fc.nat(59),
);

test('no move is played twice or in another game, no table falls back, and all sides come to agree', () => {
  const met = { played: 0, events: 0, 'table-changed': 0, 'not-a-player': 0 };
  check(200, fc.array(anyMishap, { maxLength: 120, size: 'max' }), (mishaps) => {
    // The store has every state that there ever was, so a restore can go back any way.
    const store = [createGame({ seed: 1 })];
    const start = (state) => new Server(state, { ...QUIET, store: (changed) => store.push(changed) });
    let server = start(store[0]);
    let clock = 0;
    const sides = ['player', 'player', 'spectator'].map(newSide);
    const network = [];
    const post = (side) => {
      for (const request of side.sent.splice(0))
        network.push({ side, request, move: { madeFrom: side.client.view } });
    };

    function deliverReply({ side, reply, time, view }) {
      const before = side.client.view;
      side.client.receive(wire(reply));
      post(side);
      if (side.client.view === before) return;
      expect([side.client.view, time > (side.time ?? 0)]).toEqual([view, true]);
      side.time = time;
    }

    function deliverRequest({ side, request, move }) {
      const before = server.state;
      const reply = server.handle(wire(request), side.role);
      network.push({ side, reply, time: ++clock, view: playerView(server.state) });
      met.events += Number(reply.events?.length > 0);
      if (server.state === before) return;
      expect([side.role, move, reply.outcome]).toEqual([
        'player',
        { madeFrom: playerView(before) },
        { ok: true },
      ]);
      move.isPlayed = true;
      met.played++;
    }
    const deliver = (message) => (message.reply ? deliverReply(message) : deliverRequest(message));

    for (const [mishap, choice] of mishaps) {
      const side = sides[choice % sides.length];
      const at = choice % network.length;
      if (mishap === 'move' || mishap === 'poll') {
        const legal = mishap === 'move' && side.client.view ? legalActions(side.client.view) : [];
        side.client.ask(legal[choice % legal.length]);
        post(side);
      } else if (mishap === 'undo') server.change({ type: 'undo' });
      else if (mishap === 'new game')
        server.change({ type: 'setGame', game: createGame({ seed: choice % 3 }) });
      else if (mishap === 'restore') server = start(store.at(-1 - (choice % store.length)));
      else if (network.length === 0) continue;
      else if (mishap === 'lose') network.splice(at, 1);
      else deliver(mishap === 'repeat' ? network[at] : network.splice(at, 1)[0]);
    }

    // From here on messages get through, in any order, and each change is pushed.
    for (let [turn, pushed] = [0, null]; network.length > 0 || pushed !== server.state; turn++) {
      if (pushed !== server.state) {
        pushed = server.state;
        for (const side of sides) side.client.ask();
        sides.forEach(post);
      }
      deliver(network.splice((mishaps[turn]?.[1] ?? 0) % network.length, 1)[0]);
    }
    for (const { client, told } of sides) {
      expect(client.view).toEqual(playerView(server.state));
      for (const { code } of told) if (code in met) met[code]++;
    }
  });
  expect(Object.keys(met).filter((kind) => met[kind] < 20)).toEqual([]);
});

test('a move is not played again by a server that was restored to the position before it', () => {
  const { server, client, exchange } = joined();
  const [stored, request] = [server.state, client.ask(deal())];
  exchange(server, request);
  const restored = new Server(stored, QUIET);
  exchange(restored, request);
  exchange(restored, client.ask());
  expect([restored.state, client.view]).toEqual([stored, playerView(stored)]);
});

test('a client is told once what became of each move, and why', () => {
  const { server, client, exchange, told } = joined();
  const [first, second] = [client.ask(deal()), client.ask(deal())];
  // The first reply is lost.
  server.handle(first, 'player');
  for (const request of [first, first, second]) exchange(server, request);
  exchange(server, client.ask(moveToFoundation('reserve-1', 'odd-hearts')));
  exchange(server, client.ask({ type: 'undo' }));
  expect(told.map(({ code }) => code ?? 'played')).toEqual([
    'played',
    'table-changed',
    'wrong-rank',
    'malformed-action',
  ]);
  expect(server.state.waste).toHaveLength(1);
});

test('a move that could not be stored is not played until it is', () => {
  const store = vi.fn().mockImplementationOnce(() => {
    throw new Error('The disk is full.');
  });
  const { server, client, exchange, told } = joined({ ...QUIET, store });
  const request = client.ask(deal());
  expect(() => exchange(server, request)).toThrow('full');
  expect(server.state.waste).toEqual([]);
  exchange(server, request);
  expect([told, store.mock.lastCall]).toEqual([[{ ok: true }], [server.state]]);
});
