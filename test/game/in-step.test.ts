import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { greedyBot, hint, rateActions, reviewGame, strongBot } from '../../src/bots/index.js';
import * as engine from '../../src/index.js';
import { anyHistory, check, thrown } from '../support/games.js';

const {
  applyAction,
  applyEvents,
  createGame,
  fingerprint,
  gameStatus,
  legalActions,
  parseActions,
  playerView,
} = engine;
const first = createGame({ seed: 1 });
const after = (moves, start = first) => parseActions(moves).reduce(applyAction, start);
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

// Clients and servers of different releases compare these. Never update them.
test.each([
  [first, 'mVGIFJRx73utBEh9'],
  [after('d r1oD'), 'oT7zBZ1UTfhJQPqf'],
  [after('d', createGame({ seed: 2, rules: 'classic', reserveCount: 8 })), 'nyyDzfumTctpwmXv'],
])('pinned fingerprint %#', (game, pinned) => expect(fingerprint(game)).toBe(pinned));

test('a fingerprint depends on the history alone, and not on how it is stored or on what is hidden', () => {
  const reordered = (game) =>
    JSON.parse(JSON.stringify(game), (_, value) =>
      value && !Array.isArray(value) && typeof value === 'object'
        ? Object.fromEntries(Object.entries(value).reverse())
        : value,
    );
  check(30, anyHistory, (game) => {
    const later = legalActions(game).map((action) => applyAction(game, action));
    const same = [
      playerView(game),
      reordered(game),
      { ...game, stock: game.stock.toReversed() },
      ...later.map(engine.undo),
    ];
    expect(new Set([game, ...same].map(fingerprint)).size).toBe(1);
    expect(new Set([game, ...later].map(fingerprint)).size).toBe(later.length + 1);
  });
  expect(thrown(() => fingerprint({ ...first, log: [] })).details.reason).toBe('damaged-log');
});

test('a client can tell a batch that came already from one that skips ahead, or follows an undo', () => {
  const [, dealt, played, filled, next] = after('d r1oD d').log;
  const timingOf = (game, events) => thrown(() => applyEvents(playerView(game), events)).details.timing;
  expect([
    timingOf(after('d r1oD'), [played, filled]),
    timingOf(after('d'), [dealt]),
    timingOf(after('d'), [next]),
    timingOf(after('d'), [filled]),
    timingOf(after('d r16eC d'), [played, filled]),
  ]).toEqual(['repeated', 'repeated', 'ahead', 'ahead', 'diverged']);
});

test('a view in the middle of an action is not called lost or impossible', () => {
  let game = createGame({ seed: 102 });
  for (let step = 1; step < 137; step++) game = applyAction(game, greedyBot(playerView(game)));
  const [played, ...rest] = applyAction(game, greedyBot(playerView(game))).log.slice(game.log.length);
  const within = applyEvents(playerView(game), [played]);
  expect([gameStatus(within), legalActions(within)]).toEqual(['playing', []]);
  for (const call of [
    hint,
    rateActions,
    reviewGame,
    strongBot,
    greedyBot,
    engine.sampleState,
    engine.previewAction,
  ])
    expect(thrown(() => call(within)).details.reason).toBe('unfinished-action');
  expect(hint(applyEvents(within, rest))).not.toBeNull();
});
