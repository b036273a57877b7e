// The server recipe, as the very code of the manual.
import fc from 'fast-check';
import { createGame, deal, legalActions, moveToFoundation, playerView } from 'royal-rendezvous';
import { expect, test } from 'vitest';
import { check } from '../support/games.js';
import { sampleFile } from '../support/manual.js';

const { Server, Client } = await import(sampleFile('docs/servers.md', 'class Server'));
const wire = (message) => JSON.parse(JSON.stringify(message));
const ask = (server, client, request, role = 'player') =>
  client.receive(wire(server.handle(wire(request), role)));

function joined() {
  const [server, client] = [new Server(createGame({ seed: 1 }), () => {}), new Client()];
  ask(server, client, client.request());
  return { server, client };
}

const anyMishap = fc.tuple(
  fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom('move', 'deliver', 'deliver', 'repeat') },
    { weight: 2, arbitrary: fc.constantFrom('poll', 'lose') },
    { weight: 1, arbitrary: fc.constantFrom('undo', 'new game', 'restore') },
  ),
  fc.nat(59),
);

test('no move is played twice or in another game, and all sides come to agree', () => {
  const met = { played: 0, events: 0, 'table-changed': 0, 'not-a-player': 0 };
  check(200, fc.array(anyMishap, { maxLength: 120, size: 'max' }), (mishaps) => {
    // The store has every state that there ever was, so a restore can go back any way.
    const store = [createGame({ seed: 1 })];
    const start = (state) => new Server(state, (changed) => store.push(changed));
    let server = start(store[0]);
    const sides = ['player', 'player', 'spectator'].map((role) => ({ role, client: new Client() }));
    const network = [];

    function deliver({ side, request, reply, move }) {
      const before = server.state;
      if (reply) {
        const outcome = side.client.receive(wire(reply));
        if (outcome?.code in met) met[outcome.code]++;
        return;
      }
      const message = server.handle(wire(request), side.role);
      network.push({ side, reply: message });
      met.events += Number(message.events?.length > 0);
      if (server.state === before) return;
      expect([side.role, move.isPlayed, message.outcome]).toEqual(['player', false, { ok: true }]);
      expect(move.madeFrom).toEqual(playerView(before));
      move.isPlayed = true;
      met.played++;
    }

    for (const [mishap, choice] of mishaps) {
      const side = sides[choice % sides.length];
      const { client } = side;
      const at = choice % network.length;
      if (mishap === 'move' && client.view) {
        const legal = legalActions(client.view);
        const move = { madeFrom: client.view, isPlayed: false };
        network.push({ side, request: client.request(legal[choice % legal.length]), move });
      } else if (mishap === 'move' || mishap === 'poll') network.push({ side, request: client.request() });
      else if (mishap === 'undo') server.change({ type: 'undo' });
      else if (mishap === 'new game')
        server.change({ type: 'setGame', game: createGame({ seed: choice % 3 }) });
      else if (mishap === 'restore') server = start(store.at(-1 - (choice % store.length)));
      else if (network.length === 0) continue;
      else if (mishap === 'lose') network.splice(at, 1);
      else deliver(mishap === 'repeat' ? network[at] : network.splice(at, 1)[0]);
    }

    for (const { client, role } of sides) ask(server, client, client.request(), role);
    // The replies that are still on their way change nothing.
    for (const message of network.filter(({ reply }) => reply)) deliver(message);
    for (const { client } of sides) expect(client.view).toEqual(playerView(server.state));
  });
  expect(Object.keys(met).filter((kind) => met[kind] < 20)).toEqual([]);
});

test('a move is not played again by a server that was restored to the position before it', () => {
  const { server, client } = joined();
  const [stored, request] = [server.state, client.request(deal())];
  ask(server, client, request);
  const restored = new Server(stored, () => {});
  expect(ask(restored, client, request)).toEqual({ ok: false, code: 'table-changed' });
  ask(restored, client, client.request());
  expect([restored.state, client.view]).toEqual([stored, playerView(stored)]);
});

test('a client can tell what became of its move, and why', () => {
  const { server, client } = joined();
  const [first, second] = [client.request(deal()), client.request(deal())];
  const outcomes = [first, first, second].map((request) => ask(server, client, request));
  outcomes.push(ask(server, client, client.request(moveToFoundation('reserve-1', 'odd-hearts'))));
  outcomes.push(ask(server, client, client.request({ type: 'undo' })));
  expect(outcomes.map(({ code }) => code ?? 'played')).toEqual([
    'played',
    'played',
    'table-changed',
    'wrong-rank',
    'malformed-action',
  ]);
  expect([server.state.waste.length, ask(server, client, client.request())]).toEqual([1, null]);
});
