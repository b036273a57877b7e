import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseShareCode } from 'royal-rendezvous';
import { runArenaAsync } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { cwd, run, write } from '../../support/command.js';

const ENGINE = new URL('../../../dist/index.js', import.meta.url);
/** A bot that takes the last legal action, after doing `first`. */
const writeBot = (name, first) =>
  write(
    name,
    `import { legalActions } from '${ENGINE}';\nexport default async (view) => { ${first}; return legalActions(view).at(-1); };`,
  );

test('an asynchronous bot plays, all that it prints arrives, and its open timer is no hindrance', () => {
  writeBot('async.mjs', 'console.log("out"); console.error("err"); setInterval(() => {}, 500); await null');
  const played = run('play 1 --bot async.mjs');
  const moves = played.stdout.match(/^(Dealt|Played)/gm).length;
  expect(played.status).toBe(0);
  expect(played.stdout.match(/^out$/gm).length).toEqual(moves);
  const { status, stdout, stderr } = run('simulate --bot async.mjs --from 1 --count 1 --json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout).faults).toEqual([]);
  expect(stderr).toEqual('out\nerr\n'.repeat(moves));
});

test.each([
  ['loops', 'for (;;);', 'no answer in 500 ms'],
  ['never answers', 'await new Promise(() => {})', 'no answer in 500 ms'],
  ['rejects', 'throw new Error("offline")', 'offline'],
  ['exits', 'process.exit()', 'ended its process'],
  [
    'blocks',
    `(await import('node:child_process')).execFileSync(process.execPath, ['-e', 'setTimeout(() => {}, 9000)'])`,
    'no answer in 500 ms',
  ],
])('a bot that %s is named with its deal, and the run goes on', { tags: 'long' }, (_, misstep, message) => {
  writeBot(
    'stuck.mjs',
    `if (view.log[0].reserves[0].id === '3D-1' && view.stockCount === 70) { console.log("last words"); ${misstep} }`,
  );
  const { status, stdout, stderr } = run(
    'simulate --bot greedy --rival stuck.mjs --from 0 --count 4 --threads 1 --move-time-ms 500 --json',
  );
  const { games, rival } = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(games).toBe(4);
  expect(stderr).toBe('last words\n');
  expect(rival.faults).toMatchObject([{ deal: '1', message: expect.stringContaining(message) }]);
  expect(parseShareCode(rival.faults[0].shareCode).stock).toHaveLength(70);
  const watched = run('play 1 --bot stuck.mjs --move-time-ms 500');
  expect(watched.status).toBe(1);
  expect(watched.stderr).toEqual(
    expect.stringMatching(new RegExp(`${message}.*Deal 1,.*${rival.faults[0].shareCode}`, 's')),
  );
});

test('a TypeScript bot runs with tsx, and without a loader the message says how', { tags: 'long' }, () => {
  writeBot('typed.mts', 'enum Mood { Calm }');
  expect(run('simulate --bot typed.mts --count 1').stderr).toContain('--import tsx');
  const env = {
    ...process.env,
    NODE_OPTIONS: `--import ${new URL('../../../node_modules/tsx/dist/loader.mjs', import.meta.url)}`,
  };
  write('plain.mjs', "export { default } from './typed.mts';");
  for (const line of ['simulate --count 1 --bot plain.mjs', 'play 1 --bot typed.mts'])
    expect(run(line, '', env)).toMatchObject({ status: 0, stderr: '' });
});

test('one thread keeps many slow games in flight', () => {
  writeBot(
    'slow.mjs',
    `globalThis.waiting ??= [];
    if (view.log.length === 1) await new Promise((go) => waiting.push(go) === 12 && waiting.forEach((each) => each()))`,
  );
  const { status, stdout } = run(
    'simulate --bot slow.mjs --count 12 --threads 1 --concurrency 12 --move-time-ms 20000 --json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout).games).toBe(12);
});

test('a promise that the bot left behind loses no game when it rejects', () => {
  writeBot('stray.mjs', 'if (view.stockCount === 70) Promise.reject(new Error("stray"))');
  const result = JSON.parse(run('simulate --bot stray.mjs --count 3 --threads 1 --json').stdout);
  expect(result).toMatchObject({ undecided: 3, lostDeals: [], faults: Array(3).fill({ message: 'stray' }) });
});

test.each([
  ['loops', 'for (;;);', ['0', '1', '2', '3']],
  ['exits', 'process.exit()', ['0', '1', '2', '3']],
  ['never answers', 'await new Promise(() => {})', ['1']],
])(
  'if a bot %s, the games that this stops are undecided, and the next deals are played',
  { tags: 'long' },
  (_, misstep, deals) => {
    writeBot(
      'stuck.mjs',
      `if (view.log[0].reserves[0].id === '3D-1' && view.stockCount === 70) { ${misstep} }`,
    );
    const line =
      'simulate --bot stuck.mjs --from 0 --count 5 --threads 1 --concurrency 4 --move-time-ms 500 --json';
    const { games, undecided, faults } = JSON.parse(run(line).stdout);
    expect(faults.map(({ deal }) => deal)).toEqual(deals);
    expect({ games, undecided }).toEqual({ games: 5, undecided: deals.length });
  },
);

test('a bot that blocks past its time limit gets the same faults as in the arena', async () => {
  writeBot('blocks.mjs', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150)');
  const { default: bot } = await import(pathToFileURL(join(cwd, 'blocks.mjs')).href);
  const result = await runArenaAsync(bot, { count: 6, moveTimeLimitMs: 50, label: 'blocks.mjs' });
  expect(result.undecided).toBe(6);
  expect(
    JSON.parse(run('simulate --bot blocks.mjs --count 6 --move-time-ms 50 --json').stdout),
  ).toMatchObject(result);
});

test('a worker that dies just after the winning move has won', () => {
  write(
    'dies.mjs',
    `import { lowCardBot } from '${new URL('bots.js', ENGINE)}';
    const send = process.send.bind(process);
    process.send = (message, done) => (message.type === 'end' ? process.exit() : send(message, done));
    export default lowCardBot;`,
  );
  const { stdout } = run('simulate --bot dies.mjs --count 1 --log dies.log --json');
  expect(JSON.parse(stdout)).toMatchObject({ wins: 1, faults: [] });
  expect(run('compare dies.log dies.log').status).toBe(0);
});

test.each([
  ['class.mjs', 'export default class { act() {} }', 'is a class'],
  ['common.cjs', 'import fs from "node:fs";', '.mts, or set "type": "module"'],
])('%s is refused at the start', (name, source, message) => {
  write(name, source);
  expect(run(`simulate --bot ${name} --count 1`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
