import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, fingerprint, legalActions } from 'royal-rendezvous';
import { runArena } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { cwd, run } from '../../support/command.js';
import { sampleFile } from '../../support/manual.js';

// This model has an empty reply once, and complains of a prompt with no rules or no choice.
const MODEL = `let calls = 0;
const ask = async (turns) => {
  if (process.env.MODEL === 'locked') throw { status: 401, error: { type: 'bad_key', request: ++calls } };
  if (process.env.MODEL === 'garbled') return ['Hmm.', console.log('asked')][0];
  if (!turns[0].includes('To win, play all') || !turns[0].includes('\\n2. ')) console.log('bad prompt');
  return ++calls === 5 ? null : 'Final answer: 2';
};`;
const file = sampleFile('docs/bots.md', 'keepTranscript', (code) =>
  code.replace(/^const ask = .*$/m, () => MODEL),
);
const runModel = (MODEL, options) =>
  run(`simulate --bot ${file} --threads 1 --json ${options}`, '', { ...process.env, MODEL });

test("the manual's chat bot knows the rules, skips forced moves and keeps transcripts", () => {
  const { stdout, stderr } = runModel('my-model', '--count 2');
  const second = (view) => legalActions(view)[1] ?? legalActions(view)[0];
  const { label } = JSON.parse(stdout);
  expect(JSON.parse(stdout)).toMatchObject(runArena(second, { count: 2, label }));
  expect(stderr).toBe('');
  expect(label).toMatch(/^my-model \w{8}$/);
  expect(readdirSync(join(cwd, 'transcripts', encodeURIComponent(label))).sort()).toEqual(
    [32000, 32001].map((seed) => `${fingerprint(createGame({ seed }))}.jsonl`).sort(),
  );
});

test('a refused key stops the run after ten failures, though their messages differ', () => {
  const { status, stdout, stderr } = runModel('locked', '--count 500');
  expect(status).toBe(1);
  expect(stderr).toMatch(/10 times in a row.*"status":401.*bad_key.*"request":10/);
  expect(JSON.parse(stdout)).toMatchObject({ games: 10, undecided: 10, lostDeals: [], dealsLeft: 490 });
});

test('three unreadable replies forfeit the game, and a resumed run does not ask again', () => {
  const [first, second] = [1, 2].map(() => runModel('garbled', '--count 2 --log garbled.log --resume'));
  expect(first.stderr).toBe('asked\n'.repeat(6));
  expect(JSON.parse(first.stdout)).toMatchObject({ undecided: 0, lostDeals: ['32000', '32001'] });
  expect(JSON.parse(first.stdout).faults[0].message).toMatch(/no action: Three unreadable replies\. \w/);
  expect(second.stderr).toBe('');
  expect(JSON.parse(second.stdout)).toEqual({ ...JSON.parse(first.stdout), gamesFromLog: 2 });
});
