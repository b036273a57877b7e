// strongBot against that of the built checkout which BASELINE names, on the same deals: the lead, and the time.
import { ruleSets } from 'royal-rendezvous';
import { summarizeGames } from 'royal-rendezvous/bots';
import { loadBuild, machine } from './measure.js';

/** No training or tuning uses these deals. */
const FIRST = 200_000;
const BATCH = 25;
const builds = [await loadBuild('ours', '.'), await loadBuild('baseline', process.env.BASELINE)];

console.log(machine);
const SIZE = Number(process.env.SIZE ?? 1);
const RUNS = [['standard', 10, 40_000], ...ruleSets.map((rules) => [rules, 16, 20_000])];
for (const [rules, reserveCount, count] of RUNS.map(([name, reserves, deals]) => [
  name,
  reserves,
  deals * SIZE,
])) {
  const sides = builds.map(({ bots }) => ({ bots, reports: [], ms: 0 }));
  // The two take turns, so that noise hits them alike.
  for (let from = FIRST; from < FIRST + count; from += BATCH) {
    for (const side of sides) {
      const start = performance.now();
      const { lostDeals } = side.bots.runArena(side.bots.strongBot, {
        from,
        count: BATCH,
        rules,
        reserveCount,
      });
      side.ms += performance.now() - start;
      for (const deal of Array.from({ length: BATCH }, (_, at) => String(from + at)))
        side.reports.push({ deal, rules, reserveCount, outcome: lostDeals.includes(deal) ? 'lost' : 'won' });
    }
  }
  const { winRate, interval, rival } = summarizeGames(sides[0].reports, sides[1].reports);
  const points = (...shares) => shares.map((share) => (100 * share).toFixed(2)).join(' to ');
  console.log(
    `${rules}, ${reserveCount} reserves, ${count} deals: ${points(winRate)}% (${points(...interval)}) against ${points(rival.winRate)}%,`,
    `lead ${points(rival.lead)} (${points(...rival.leadInterval)}), time ${(sides[0].ms / sides[1].ms).toFixed(2)} of the baseline's`,
  );
}
