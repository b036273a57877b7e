// Gives each deal of a file 10 s. A line of the file is JSON with `rules`, `cards` and the known `verdict`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { applyAction, createGame, gameStatus } from 'royal-rendezvous';
import { solve } from 'royal-rendezvous/solver';
import { machine } from './measure.js';

const rows = {};
for (const line of readFileSync(process.argv[2], 'utf8').trim().split('\n')) {
  const { rules, cards, verdict } = JSON.parse(line);
  const game = createGame({ cards, rules });
  const start = performance.now();
  const result = solve(game, { timeLimitMs: 10_000 });
  const ms = Math.round(performance.now() - start);
  if (result.verdict === 'winnable')
    assert.equal(gameStatus(result.actions.reduce(applyAction, game)), 'won');
  if (result.verdict !== 'unknown' && verdict !== 'open') assert.equal(result.verdict, verdict);

  const key = `${rules} ${verdict}`;
  rows[key] ??= { winnable: 0, unwinnable: 0, unknown: 0, slowestDecidedMs: 0 };
  rows[key][result.verdict]++;
  if (result.verdict !== 'unknown') rows[key].slowestDecidedMs = Math.max(rows[key].slowestDecidedMs, ms);
}
console.log(machine);
console.table(rows);
console.log(`peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MiB`);
