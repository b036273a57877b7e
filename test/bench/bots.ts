// How long the bots think, and how deals are rated.
import { createGame } from 'royal-rendezvous';
import { expertBot, greedyBot, rateDeal, runArena, strongBot } from 'royal-rendezvous/bots';
import { machine, quantile } from './measure.js';

function timeDecisions(name, bot, count) {
  const times = [];
  const timed = (view, random) => {
    const start = performance.now();
    const action = bot(view, random);
    times.push(performance.now() - start);
    return action;
  };
  runArena(timed, { count });
  const [median, p99] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(3));
  const perGame = (times.reduce((sum, time) => sum + time) / count).toFixed(1);
  console.log(`${name}, ${count} games, ms: median decision ${median}, p99 ${p99}, mean game ${perGame}`);
}

function rateDeals(count) {
  const rows = {};
  for (let from = 32000; from < 32000 + count; from++) {
    const { difficulty } = rateDeal(createGame({ seed: from }));
    rows[difficulty] ??= { deals: 0, wonByGreedyBot: 0 };
    rows[difficulty].deals++;
    rows[difficulty].wonByGreedyBot += runArena(greedyBot, { from, count: 1 }).wins;
  }
  console.table(rows);
}

console.log(machine);
timeDecisions('strongBot', strongBot, 300);
timeDecisions('expertBot', expertBot, 200);

rateDeals(500);
