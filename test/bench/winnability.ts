// Usage: winnability.ts RULES DEALS. Solves the deals from 32000 up, with 1,000,000 nodes for each.
import { createGame } from 'royal-rendezvous';
import { solve } from 'royal-rendezvous/solver';

const [rules, deals] = process.argv.slice(2);
const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
for (let index = 0; index < Number(deals); index++) {
  counts[solve(createGame({ seed: 32000 + index, rules }), { maxNodes: 1_000_000 }).verdict]++;
}
console.log(rules, counts);
