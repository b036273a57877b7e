import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { greedyBot, mergeResults, randomBot, runArena } from '../../src/bots.js';

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/unversioned-arena-${name}.json`, 'utf8'));

// It is compiled, and run again, from the packed package by `npm run test:package`.
test('the program written against the first release runs on the build', () => {
  const bundle = spawnSync('npx', ['esbuild', 'test/package/consumer/released.ts'], { shell: true });
  const run = spawnSync(process.execPath, ['--input-type=module'], {
    input: bundle.stdout,
    encoding: 'utf8',
  });
  expect(String(bundle.stdout)).toContain('new bots.Simulator');
  expect(run.stderr).toBe('');
  expect(run.status).toBe(0);
});

// Users have stored results like these. Never regenerate them.
test.each(['result', 'faults'])('a stored arena %s opens whole', (name) => {
  expect(mergeResults([fixture(name)])).toEqual(fixture(name));
});

test('a stored arena result merges with a new one', () => {
  const run = (options) =>
    runArena(randomBot, {
      from: 95,
      rival: greedyBot,
      rules: 'pysol',
      label: 'random against greedy',
      ...options,
    });
  const merged = mergeResults([fixture('result'), run({ skip: 12, count: 3 })]);
  expect(run({ count: 15 })).toMatchObject(merged);
});
