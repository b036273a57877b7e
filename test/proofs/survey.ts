// Decides a range of deals at the default budget, replays every win, and prints the findings as a line of JSON.
//
//   npx tsx test/proofs/survey.ts RULES COUNT [RESERVES] [FROM]
import assert from 'node:assert/strict';
import { applyAction, createGame, gameStatus } from 'royal-rendezvous';
import { solve } from 'royal-rendezvous/solver';

/** Past this many nodes, a deal has gone to clause learning. */
const HARD_NODES = 20_000;

const [rules, ...numbers] = process.argv.slice(2);
const [count, reserveCount = 16, from = 32000] = numbers.map(Number);
const found = { winnable: 0, unwinnable: [], unknown: [], hard: [] };
let mostNodes = 0;

for (let seed = from; seed < from + count; seed++) {
  const game = createGame({ seed, rules, reserveCount });
  const result = solve(game);
  mostNodes = Math.max(mostNodes, result.nodes);
  if (result.nodes > HARD_NODES) found.hard.push(seed);
  if (result.verdict !== 'winnable') found[result.verdict].push(seed);
  else if (gameStatus(result.actions.reduce(applyAction, game)) === 'won') found.winnable++;
  else assert.fail(`The line for deal ${seed} does not win.`);
}
console.log(JSON.stringify({ rules, reserveCount, from, count, mostNodes, ...found }));
