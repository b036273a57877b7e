import { expect, test } from 'vitest';
import { parseShareCode } from '../../../src/index.js';
import { run, write } from '../../support/command.js';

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
  expect([played.status, played.stdout.match(/^out$/gm).length]).toEqual([0, moves]);
  const { status, stdout, stderr } = run('simulate --bot async.mjs --from 1 --count 1 --json');
  expect([status, JSON.parse(stdout).faults, stderr]).toEqual([0, [], 'out\nerr\n'.repeat(moves)]);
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
  expect([status, games, stderr, rival.faults]).toMatchObject([
    1,
    4,
    'last words\n',
    [{ deal: '1', message: expect.stringContaining(message) }],
  ]);
  expect(parseShareCode(rival.faults[0].shareCode).stock).toHaveLength(70);
  const watched = run('play 1 --bot stuck.mjs --move-time-ms 500');
  expect([watched.status, watched.stderr]).toEqual([
    1,
    expect.stringMatching(new RegExp(`${message}.*Deal 1,.*${rival.faults[0].shareCode}`, 's')),
  ]);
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
  expect([status, JSON.parse(stdout).games]).toEqual([0, 12]);
});

test('a crash that no game is to blame for is told, and costs no game', () => {
  writeBot(
    'once.mjs',
    `await new Promise(setImmediate); const fs = await import('node:fs');
    if (view.stockCount === 70 && !fs.existsSync('crashed')) { fs.writeFileSync('crashed', ''); Promise.reject(new Error('stray')) }`,
  );
  const { status, stderr } = run('simulate --bot once.mjs --count 4 --threads 1 --concurrency 4');
  expect([status, stderr.match(/one at a time.*stray/g)?.length]).toEqual([0, 1]);
});

test.each([
  ['loops', 'for (;;);'],
  ['never answers', 'await new Promise(() => {})'],
  ['exits', 'process.exit()'],
])('of several games in flight, only the one whose bot %s is faulted', { tags: 'long' }, (_, misstep) => {
  writeBot(
    'stuck.mjs',
    `await new Promise(setImmediate); if (view.log[0].reserves[0].id === '3D-1' && view.stockCount === 70) { ${misstep} }`,
  );
  const resultAt = (concurrency) =>
    JSON.parse(
      run(
        `simulate --bot stuck.mjs --from 0 --count 5 --threads 1 --concurrency ${concurrency} --move-time-ms 500 --json`,
      ).stdout,
    );
  const result = resultAt(4);
  expect(result.faults.map(({ deal }) => deal)).toEqual(['1']);
  expect(result).toEqual(resultAt(1));
});
