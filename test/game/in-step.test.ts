import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as engine from '../../src/index.js';
import { check } from '../support/games.js';

const { createGame, fingerprint, legalActions, playerView } = engine;
const wire = (message) => JSON.parse(JSON.stringify(message));

/** The very code of the manual, run on the source. */
function loadRecipe() {
  const [, sample] = /## Staying in step.*?```ts\n(.*?)```/s.exec(readFileSync('docs/servers.md', 'utf8'));
  const module = {};
  new Function('module', 'require', transformSync(sample, { loader: 'ts', format: 'cjs' }).code)(
    module,
    () => engine,
  );
  return module.exports;
}

test("the manual's recipe plays no move twice, and both sides come to agree", () => {
  const { Server, Client } = loadRecipe();
  const anyMishap = fc.tuple(
    fc.constantFrom(
      'move',
      'move',
      'poll',
      'undo',
      'lose',
      'deliver',
      'deliver',
      'deliver',
      'repeat',
      'repeat',
    ),
    fc.nat(50),
  );
  let [played, views] = [0, 0];
  check(150, fc.nat(9), fc.array(anyMishap, { maxLength: 80, size: 'max' }), (seed, mishaps) => {
    const server = new Server(createGame({ seed }));
    const client = new Client(wire(playerView(server.state)), server.revision);
    const network = [];
    const deliver = ({ request, reply, move }) => {
      if (reply) return client.receive(wire(reply));
      const before = server.state;
      network.push({ reply: server.handle(wire(request)) });
      views += Number('view' in network.at(-1).reply);
      if (server.state === before) return;
      expect([move.isPlayed, fingerprint(before)]).toEqual([false, request.at]);
      move.isPlayed = true;
      played++;
    };
    for (const [mishap, choice] of mishaps) {
      const [legal, at] = [legalActions(client.view), choice % network.length];
      if (mishap === 'move')
        network.push({ request: client.request(legal[choice % legal.length]), move: { isPlayed: false } });
      else if (mishap === 'poll') network.push({ request: client.request() });
      else if (mishap === 'undo') server.change({ type: 'undo' });
      else if (network.length === 0) continue;
      else if (mishap === 'lose') network.splice(at, 1);
      else deliver(mishap === 'repeat' ? network[at] : network.splice(at, 1)[0]);
    }
    client.receive(wire(server.handle(wire(client.request()))));
    expect(client.view).toEqual(playerView(server.state));
    // What is still on its way changes nothing for the worse.
    for (const message of network.filter(({ reply }) => reply)) deliver(message);
    expect(client.view).toEqual(playerView(server.state));
  });
  expect([played > 100, views > 10]).toEqual([true, true]);
});
