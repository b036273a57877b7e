// Has CaDiCaL decide every deal that a survey calls unwinnable.
//
//   npx tsx test/proofs/survey.ts classic 100000 | npx tsx test/proofs/confirm.ts
import assert from 'node:assert/strict';
import { createInterface } from 'node:readline';
import { createGame } from 'royal-rendezvous';
import { dimacs } from './dimacs.js';
import { decideOutside } from './outside.js';

const decide = (options) => decideOutside(dimacs(createGame(options), true), 'cadical', '--unsat');

// A formula that could never be satisfied would confirm anything.
assert.equal(decide({ seed: 1 }), 'winnable');

for await (const line of createInterface({ input: process.stdin })) {
  const { rules, reserveCount, unwinnable } = JSON.parse(line);
  for (const seed of unwinnable)
    assert.equal(decide({ seed, rules, reserveCount }), 'unwinnable', `${rules} ${seed}`);
  console.log(`${rules}, ${reserveCount} reserves: CaDiCaL confirms all ${unwinnable.length} losses`);
}
