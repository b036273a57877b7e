import { expect, test } from 'vitest';
import { Environment } from '../../src/bots.js';
import { parseShareCode } from '../../src/index.js';
import { run, write } from '../support/command.js';

const ENGINE = new URL('../../dist/index.js', import.meta.url);
/** A bot that takes the last legal action, after doing `first`. */
const writeBot = (name, first) =>
  write(
    name,
    `import { legalActions } from '${ENGINE}';\nexport default async (view) => { ${first}; return legalActions(view).at(-1); };`,
  );

test('an asynchronous bot plays, all that it prints arrives, and its open timer is no hindrance', () => {
  writeBot('async.mjs', 'console.log("out"); console.error("err"); setInterval(() => {}, 1000); await null');
  const played = run('play 1 --bot async.mjs');
  const moves = played.stdout.match(/^(Dealt|Played)/gm).length;
  expect([played.status, played.stdout.match(/^out$/gm).length]).toEqual([0, moves]);
  const { status, stdout, stderr } = run('simulate --bot async.mjs --from 1 --count 1 --json');
  expect([status, JSON.parse(stdout).faults, stderr]).toEqual([0, [], 'out\nerr\n'.repeat(moves)]);
});

test.each([
  ['loops', 'for (;;);', 'no answer in 1000 ms'],
  ['never answers', 'await new Promise(() => {})', 'no answer in 1000 ms'],
  ['rejects', 'throw new Error("offline")', 'offline'],
  ['exits', 'process.exit()', 'ended its thread'],
])('a bot that %s is named with its deal, and the run goes on', (_, misstep, message) => {
  writeBot(
    'stuck.mjs',
    `if (view.log[0].reserves[0].id === '3D-1' && view.stockCount === 70) { console.log("last words"); ${misstep} }`,
  );
  const { status, stdout, stderr } = run(
    'simulate --bot greedy --rival stuck.mjs --from 0 --count 4 --threads 1 --move-time-ms 1000 --json',
  );
  const { games, rival } = JSON.parse(stdout);
  expect([status, games, stderr, rival.faults]).toMatchObject([
    1,
    4,
    'last words\n',
    [{ deal: '1', message: expect.stringContaining(message) }],
  ]);
  expect(parseShareCode(rival.faults[0].shareCode).stock).toHaveLength(70);
  const watched = run('play 1 --bot stuck.mjs --move-time-ms 1000');
  expect([watched.status, watched.stderr]).toEqual([
    1,
    expect.stringMatching(new RegExp(`${message}.*Deal 1,.*${rival.faults[0].shareCode}`, 's')),
  ]);
});

test('a TypeScript bot runs with tsx, and without a loader the message says how', () => {
  writeBot('typed.mts', 'enum Mood { Calm }');
  expect(run('simulate --bot typed.mts --count 1').stderr).toContain('--import tsx');
  const env = {
    ...process.env,
    NODE_OPTIONS: `--import ${new URL('../../node_modules/tsx/dist/loader.mjs', import.meta.url)}`,
  };
  for (const line of ['simulate --count 1', 'play 1'])
    expect(run(`${line} --bot typed.mts`, '', env)).toMatchObject({ status: 0, stderr: '' });
});

test('serve answers each line with one, and a bad line harms no game', () => {
  const lines = [
    '\ufeff{"method":"reset","seed":1}\r',
    ...[
      'nonsense',
      '',
      'null',
      `"${'x'.repeat(2_000_000)}"`,
      '{"method":"step","action":1}',
      '{"method":"step","game":9}',
      '{"method":"reset","sead":2}',
    ],
    '[{"method":"reset","game":"b","seed":2,"rules":"pysol"},{"method":"fly"},{"method":"step","action":0}]',
  ];
  const replies = run('serve', lines.join('\n')).stdout.trim().split('\n').map(JSON.parse);
  expect(replies.map((reply) => 'error' in reply)).toEqual([false, ...Array(7).fill(true), false]);
  const environment = new Environment();
  environment.reset({ seed: 1 });
  const [other, bad, step] = replies.at(-1);
  expect([other.info.deal, bad.error.message]).toEqual(['2', expect.stringContaining('method')]);
  expect({
    ...step,
    observation: Float32Array.from(step.observation),
    actionMask: Uint8Array.from(step.actionMask),
  }).toEqual(environment.step(0));
});
