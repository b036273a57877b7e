import { legalActions } from 'royal-rendezvous';
import { runArena } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { run } from '../../support/command.js';
import { sampleFile } from '../../support/manual.js';

// This model meets a rate limit once, rambles once, and complains of a prompt with no rules or no choice.
const MODEL = `let calls = 0;
const ask = async (turns) => {
  if (!turns[0].includes('To win, play all') || !turns[0].includes('\\n2. ')) console.log('bad prompt');
  if (++calls === 3) throw new Error('429');
  return calls === 5 ? null : 'Final answer: 2';
};`;

test("the manual's chat bot knows the rules, skips forced moves, outlasts a rate limit and has a label", () => {
  const file = sampleFile('docs/bots.md', 'askPatiently', (code) =>
    code.replace(/^const ask = .*$/m, () => MODEL),
  );
  const { stdout, stderr } = run(`simulate --bot ${file} --count 2 --threads 1 --json`);
  const second = (view) => legalActions(view)[1] ?? legalActions(view)[0];
  expect([JSON.parse(stdout), stderr]).toEqual([runArena(second, { count: 2, label: 'my-model' }), '']);
});
