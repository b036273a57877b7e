// Times the solver on hard deals that no tuning has seen.
import { createGame, ruleSets } from 'royal-rendezvous';
import { solve } from 'royal-rendezvous/solver';
import { machine, quantile } from './measure.js';

const FIRST_DEAL = 500_000;
const DEALS_PER_RULE_SET = 8;
const HARD_NODES = 20_000;

const times = { winnable: [], unwinnable: [], unknown: [] };
for (const rules of ruleSets) {
  for (let [seed, found] = [FIRST_DEAL, 0]; found < DEALS_PER_RULE_SET; seed++) {
    const game = createGame({ seed, rules });
    if (solve(game, { maxNodes: HARD_NODES }).verdict !== 'unknown') continue;
    const start = performance.now();
    times[solve(game).verdict].push(performance.now() - start);
    found++;
  }
}
console.log(machine);
for (const [verdict, ms] of Object.entries(times).filter(([, { length }]) => length > 0))
  console.log(
    `${ms.length} ${verdict}: median ${Math.round(quantile(ms, 0.5))} ms, worst ${Math.round(quantile(ms, 1))} ms`,
  );
console.log('peak memory of the process, MiB:', Math.round(process.resourceUsage().maxRSS / 1024));
