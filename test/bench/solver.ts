// Decides 100,000 `standard` deals with a limit of 1 s each. Plain search gets a sample of the same deals.
import { createGame } from 'royal-rendezvous';
import { solve } from 'royal-rendezvous/solver';
import { bruteForce } from '../support/brute-force.js';
import { machine, quantile } from './measure.js';

const LIMIT_MS = 1000;

function measure(name, deals, decide) {
  const times = [];
  let decided = 0;
  for (let index = 0; index < deals; index++) {
    const game = createGame({ seed: 32000 + index });
    const start = performance.now();
    const verdict = decide(game, start + LIMIT_MS);
    times.push(performance.now() - start);
    if (verdict !== 'unknown' && times[index] <= LIMIT_MS) decided++;
  }
  const [median, p99] = [0.5, 0.99].map((share) => quantile(times, share));
  const mean = times.reduce((sum, time) => sum + time) / deals;
  console.log(
    `${name}: ${decided} of ${deals} decided; ms: median ${median.toFixed(3)}, mean ${mean.toFixed(3)}, p99 ${p99.toFixed(2)}`,
  );
  return { median, mean };
}

const exact = (game) => solve(game, { timeLimitMs: LIMIT_MS }).verdict;
console.log(machine);
measure('solve', 100_000, exact);
const ours = measure('solve', 200, exact);
const plain = measure('plain search', 200, (game, end) =>
  bruteForce(game, (nodes) => nodes % 256 === 0 && performance.now() > end),
);
// Plain search is cut off at the limit, so the ratio of the means is a lower bound.
console.log(
  `ratio: ${(plain.median / ours.median).toFixed(1)} by median, ${(plain.mean / ours.mean).toFixed(0)} by mean`,
);
