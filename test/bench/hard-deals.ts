// Times the solver against MiniSat on the plain model. MiniSat is not charged for the writing of its formula.
import assert from 'node:assert/strict';
import { createGame } from 'royal-rendezvous';
import { solve } from 'royal-rendezvous/solver';
import { dimacs } from '../proofs/dimacs.js';
import { decideOutside } from '../proofs/outside.js';
import { machine } from './measure.js';

/** The first eight deals from 32000 that `npx tsx test/proofs/survey.ts` lists as hard. The solver was tuned with these at hand. */
const TUNED = {
  classic: [32780, 32908, 32924, 32942, 33086, 33127, 33243, 33608],
  standard: [32908, 35897, 41975, 44038, 44372, 48731, 49191, 49661],
  strict: [32938, 34699, 34941, 36196, 37179, 37358, 37485, 38148],
  pysol: [32646, 32772, 33608, 35897, 36845, 38958, 39223, 40314],
};

/** The first four hard deals from 500000, which no tuning has seen. */
function freshDeals(rules) {
  const seeds = [];
  for (let seed = 500_000; seeds.length < 4; seed++) {
    if (solve(createGame({ seed, rules }), { maxNodes: 20_000 }).verdict === 'unknown') seeds.push(seed);
  }
  return seeds;
}
const DEALS = Object.entries(TUNED).flatMap(([rules, seeds]) => [
  ['tuned', rules, seeds],
  ['fresh', rules, freshDeals(rules)],
]);

const rows = {};
for (const [group, rules, seeds] of DEALS) {
  for (const seed of seeds) {
    const game = createGame({ seed, rules });
    const start = performance.now();
    const { verdict } = solve(game);
    const ms = performance.now() - start;
    const outside = decideOutside(dimacs(game), 'minisat', '-no-pre');
    assert.equal(verdict, outside.verdict);
    for (const name of [verdict, group, 'all']) {
      rows[name] ??= { deals: 0, solveMs: 0, minisatMs: 0, ratio: 0 };
      const row = rows[name];
      row.deals++;
      row.solveMs += Math.round(ms);
      row.minisatMs += Math.round(outside.ms);
      row.ratio = Number((row.minisatMs / row.solveMs).toFixed(1));
    }
  }
}
console.log(machine);
console.table(rows);
console.log('peak memory of the process, MiB:', Math.round(process.resourceUsage().maxRSS / 1024));
