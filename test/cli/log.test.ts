import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { gameStatus, parseShareCode } from 'royal-rendezvous';
import { greedyBot, lowCardBot, runArena } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { cwd, read, run, start, write } from '../support/command.js';

const BOTS = new URL('../../dist/bots.js', import.meta.url);
// Users have stored logs like this one. Never regenerate it.
const FIXTURE = readFileSync('test/fixtures/v1-simulate.log', 'utf8');
const entriesOf = (name) => read(name).trim().split('\n').map(JSON.parse);
const resultOf = (line) => JSON.parse(run(`${line} --json`).stdout);
const GREEDY = 'simulate --bot greedy --threads 2';

test('killed at any moment and run again, the result is that of an unbroken run', async () => {
  const line = `${GREEDY} --count 150 --log killed.log`;
  const size = () => (existsSync(join(cwd, 'killed.log')) ? statSync(join(cwd, 'killed.log')).size : 0);
  for (const delay of [0, 7, 30]) {
    const [before, child] = [size(), start(line)];
    const exit = once(child, 'exit');
    while (size() === before && child.exitCode === null) await wait(2);
    await wait(delay);
    child.kill('SIGKILL');
    await exit;
  }
  expect(read('killed.log').split('\n').length).toBeLessThan(150);
  expect(resultOf(line)).toEqual(runArena(greedyBot, { count: 150, label: 'greedy' }));
  const entries = entriesOf('killed.log');
  expect(new Set(entries.map(({ deal }) => deal)).size).toBe(entries.length);
  expect(parseShareCode(entries[0].shareCode)).toMatchObject({ seed: entries[0].deal });
  expect(gameStatus(parseShareCode(entries[0].shareCode))).toBe(entries[0].outcome);
});

test('a last line that is cut short is played again, wherever it is cut', () => {
  const line = 'simulate --bot greedy --rival solver --threads 1 --from 998 --count 3 --log cut.log';
  const [result, whole] = [resultOf(line), read('cut.log')];
  for (const length of [5, whole.indexOf('\n') + 40, whole.length - 2, whole.length - 1]) {
    write('cut.log', whole.slice(0, length));
    expect([resultOf(line), read('cut.log')]).toEqual([result, whole]);
  }
});

test('a stored log opens whole, and only its faults and its gaps are played', () => {
  write('flaky.mjs', `export { greedyBot as default } from '${BOTS}';`);
  write('stored.log', FIXTURE);
  expect(resultOf('compare stored.log stored.log')).toMatchObject({
    games: 4,
    faults: [
      { deal: '1', step: 1, message: 'rate limit ⏳', shareCode: expect.stringMatching(/^2C1n1--0-/) },
    ],
  });
  const result = resultOf(
    'simulate --bot flaky.mjs --rules strict --reserves 12 --from 0 --count 5 --threads 1 --log stored.log',
  );
  expect(result).toEqual(
    runArena(greedyBot, { from: 0, count: 5, rules: 'strict', reserveCount: 12, label: 'flaky.mjs' }),
  );
  expect(read('stored.log').startsWith(FIXTURE)).toBe(true);
  expect(
    entriesOf('stored.log')
      .slice(4)
      .map(({ deal }) => deal),
  ).toEqual(['1', '4']);
  expect(resultOf('compare stored.log stored.log').faults).toEqual([]);
});

const OWN = 'simulate --bot flaky.mjs --rules strict --reserves 12';
test.each([
  ['another run', FIXTURE, OWN.replace('flaky.mjs', 'greedy')],
  ['another run', FIXTURE, OWN.replace('strict', 'pysol')],
  ['another run', FIXTURE, OWN.replace('12', '13')],
  ['not JSON', 'Buy milk', OWN],
  ['not JSON', `${FIXTURE}Buy milk`, OWN],
  ['Line 1 of other.log is not JSON', `${FIXTURE.slice(0, 50)}\n${FIXTURE}`, OWN],
  ['no game of a log', '{"format":"royal-rendezvous","version":1}', OWN],
  ['newer version', FIXTURE.replace('"version":1', '"version":2'), OWN],
  ['damaged', FIXTURE.replace('"deal":"0"', '"deal":"x"'), OWN],
])('a file that is no log of this run is left alone: %s, %#', (message, text, line) => {
  write('other.log', text);
  const { status, stderr } = run(`${line} --count 1 --log other.log`);
  expect([status, stderr, read('other.log')]).toEqual([2, expect.stringContaining(message), text]);
});

test('compare gives the paired lead over the deals that two logs share', () => {
  run('simulate --bot low-card --count 12 --log a.log');
  run(`${GREEDY} --from 32003 --count 11 --log b.log`);
  const shared = runArena(lowCardBot, {
    from: 32003,
    count: 9,
    rival: greedyBot,
    label: 'low-card against greedy',
  });
  expect(resultOf('compare a.log b.log')).toEqual({ ...shared, leftOut: 5 });
  expect(run('compare a.log b.log').stdout).toMatch(
    /leads by .*interval.*left out: 5 \(3 only in a.log, 2 only in b.log\)/s,
  );
  write('strict.log', FIXTURE);
  expect(run('compare a.log strict.log')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('strict rules, 12 reserves'),
  });
});

test('a module may export { act }, which is told to stop at its time limit', () => {
  write(
    'act.mjs',
    `import { greedyBot } from '${BOTS}';
    export default { act(view, { signal }) {
      if (view.log[0].reserves[0].id !== '3D-1') return greedyBot(view);
      return new Promise((_, reject) => signal.addEventListener('abort', () => reject(console.error('cancelled'))));
    } };`,
  );
  const { stdout, stderr } = run(
    'simulate --bot act.mjs --from 1 --count 2 --threads 1 --move-time-ms 500 --json',
  );
  expect([JSON.parse(stdout), stderr]).toMatchObject([
    { games: 2, faults: [{ deal: '1', message: expect.stringContaining('500 ms') }] },
    'cancelled\n',
  ]);
});
