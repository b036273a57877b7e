// @module-tag long
import { expect, test } from 'vitest';
import { run, write } from '../support/command.js';

// The first release had no time limit, and a language model often needs this long.
test('with no flag, a bot that thinks for 18 s plays on, and the user is told why nothing moves', () => {
  write(
    'slow.mjs',
    `import { greedyBot } from '${new URL('../../dist/bots.js', import.meta.url)}';
    export default (view) => {
      if (view.log.length === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 18_000);
      return greedyBot(view);
    };`,
  );
  const { status, stdout, stderr } = run('simulate --bot slow.mjs --count 1 --json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout).faults).toEqual([]);
  expect(stderr).toEqual(expect.stringContaining('stopped after 300 s'));
});
