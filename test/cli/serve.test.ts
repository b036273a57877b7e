import { expect, test } from 'vitest';
import { Environment, Simulator, strongBot } from '../../src/bots.js';
import { applyAction, createGame, describeTable, gameStatus, playerView } from '../../src/index.js';
import { run } from '../support/command.js';

const serveLines = (lines, flags = '') =>
  run(`serve ${flags}`, lines.join('\n')).stdout.trim().split('\n').map(JSON.parse);
const serve = (requests, flags) =>
  serveLines(
    requests.map((request) => JSON.stringify(request)),
    flags,
  );
const asStep = (reply) => ({
  ...reply,
  observation: Float32Array.from(reply.observation),
  actionMask: Uint8Array.from(reply.actionMask),
});

test('serve answers each line with one, and a bad line harms no game', () => {
  const replies = serveLines([
    '\ufeff{"method":"reset","seed":1}\r',
    'nonsense',
    '',
    'null',
    `"${'x'.repeat(2_000_000)}"`,
    '{"method":"step","action":1}',
    '{"method":"step","game":9}',
    '{"method":"advise","game":9}',
    '{"method":"reset","sead":2}',
    '[{"method":"reset","game":"b","seed":2,"rules":"pysol"},{"method":"fly"},{"method":"step","action":0}]',
  ]);
  expect(replies.map((reply) => ('error' in reply ? 'error' : 'ok'))).toEqual([
    'ok',
    ...Array(8).fill('error'),
    'ok',
  ]);
  const environment = new Environment();
  environment.reset({ seed: 1 });
  const [other, bad, step] = replies.at(-1);
  expect(other.info.deal).toBe('2');
  expect(bad.error.message).toEqual(expect.stringContaining('method'));
  expect(asStep(step)).toEqual(environment.step(0));
});

test('a field that its method does not take is refused', () => {
  const requests = [
    { method: 'reset', num_reserves: 10 },
    { method: 'reset', action: 0 },
    { method: 'step', action: 0, seed: 1 },
  ];
  for (const { error } of serve(requests))
    expect(error).toEqual({
      code: 'invalid-argument',
      message: expect.stringMatching(/no option.*method, game/),
    });
});

test('a request names its game, and a reset without a seed follows from the last deal of that game', () => {
  const replies = serve([
    { method: 'reset', game: 'b', seed: 1 },
    { method: 'reset', game: 7, seed: 2 },
    { method: 'reset', game: 'b' },
    { method: 'close', game: 'b' },
    { method: 'render', game: 'b' },
  ]);
  const environment = new Environment();
  expect([replies[0], replies[2]].map(asStep)).toEqual([environment.reset({ seed: 1 }), environment.reset()]);
  expect(replies.slice(3)).toMatchObject([
    { closed: true },
    { error: { message: 'Call reset before render.' } },
  ]);
});

test.each([1, 7])('advise, asked every %i moves, gives the action of strongBot and plays nothing', (gap) => {
  let game = createGame({ seed: 3, rules: 'strict', reserveCount: 12 });
  const requests = [{ method: 'reset', seed: 3, reserveCount: 12 }];
  const expected = [{ terminated: false }];
  for (let move = 0; gameStatus(game) === 'playing'; move++) {
    const chosen = strongBot(playerView(game), Math.random);
    const action = new Simulator(game).fromAction(chosen);
    if (move % gap === 0) {
      requests.push({ method: 'advise' });
      expected.push({ action });
    }
    game = applyAction(game, chosen);
    requests.push({ method: 'step', action });
    expected.push({ terminated: gameStatus(game) !== 'playing' });
  }
  requests.push({ method: 'advise' }, { method: 'render' });
  expected.push({ error: { code: 'game-over' } }, { text: describeTable(game) });
  expect(serve(requests, '--rules strict')).toMatchObject(expected);
});
