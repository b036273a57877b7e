// The win rate of the manual's search bot, as it is printed there, and of the same search on `rollOut`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { lowCardBot, runArena, strongBot } from 'royal-rendezvous/bots';

const [, sample] = /```ts\n(.*?)^console\.log/ms.exec(readFileSync('docs/searching.md', 'utf8'));
const ESTIMATE = 'estimateWinChance(leaf)';
assert.ok(sample.includes(ESTIMATE));

async function botWith(value) {
  const source = sample.replace(ESTIMATE, value);
  const { code } = transformSync(`${source}\nexport { searchBot };`, { loader: 'ts' });
  const linked = code.replace('royal-rendezvous/bots', import.meta.resolve('royal-rendezvous/bots'));
  return (await import(`data:text/javascript,${encodeURIComponent(linked)}`)).searchBot;
}

const rolledOut = (score) =>
  `{ const copy = new Simulator(leaf); copy.reshuffle(random); copy.rollOut(); return ${score}; }`;
const values = [ESTIMATE, rolledOut("Number(copy.status() === 'won')"), rolledOut('copy.cardsPlayed()')];
const bots = { lowCardBot, strongBot };
for (const value of values) bots[value] = await botWith(value);

for (const [name, bot] of Object.entries(bots)) {
  const { wins, games, interval, faultCount } = runArena(bot, {
    reserveCount: 10,
    from: 300_000,
    count: 500,
  });
  assert.equal(faultCount, 0);
  console.log(`${name}: ${wins} of ${games} (${interval.map((end) => (100 * end).toFixed(1)).join('–')}%)`);
}
