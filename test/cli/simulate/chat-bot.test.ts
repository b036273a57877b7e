import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, fingerprint, legalActions } from 'royal-rendezvous';
import { runArena } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { cwd, run } from '../../support/command.js';
import { sampleFile } from '../../support/manual.js';

// This model meets a rate limit once, rambles once, and complains of a prompt with no rules or no choice.
const MODEL = `let calls = 0;
const ask = async (turns) => {
  if (process.env.MODEL === 'locked') throw { status: 401, error: { type: 'bad_key' } };
  if (!turns[0].includes('To win, play all') || !turns[0].includes('\\n2. ')) console.log('bad prompt');
  if (++calls === 3) throw { status: 429 };
  return calls === 5 ? null : 'Final answer: 2';
};`;
const file = sampleFile('docs/bots.md', 'askPatiently', (code) =>
  code.replace(/^const ask = .*$/m, () => MODEL),
);

test("the manual's chat bot knows the rules, skips forced moves, outlasts a rate limit and keeps transcripts", () => {
  const { stdout, stderr } = run(`simulate --bot ${file} --count 2 --threads 1 --json`);
  const second = (view) => legalActions(view)[1] ?? legalActions(view)[0];
  const { label } = JSON.parse(stdout);
  expect([JSON.parse(stdout), stderr]).toMatchObject([runArena(second, { count: 2, label }), '']);
  expect(label).toMatch(/^my-model \w{8}$/);
  expect(readdirSync(join(cwd, 'transcripts', encodeURIComponent(label))).sort()).toEqual(
    [32000, 32001].map((seed) => `${fingerprint(createGame({ seed }))}.jsonl`).sort(),
  );
});

test('a refused key is not tried again, and stops the run', () => {
  const { status, stderr } = run(`simulate --bot ${file} --count 500 --threads 1`, '', {
    ...process.env,
    MODEL: 'locked',
  });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/in a row.*"status":401.*bad_key.*\n1\d of 500/),
  ]);
});
