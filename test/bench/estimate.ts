// How long `estimateWinChance` takes, and how far it is from the chance of a hint.
import { applyAction, createGame, gameStatus, playerView, ruleSets, seededRandom } from 'royal-rendezvous';
import { estimateWinChance, hint, lowCardBot, Simulator, strongBot } from 'royal-rendezvous/bots';
import { machine, quantile } from './measure.js';

const GAMES = 60;
/** Hints are slow, so only every so many positions get one. */
const HINT_STRIDE = 17;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function viewsOf(bot) {
  const views = [];
  for (let at = 0; at < GAMES; at++) {
    const random = seededRandom(at);
    let game = createGame({ seed: 300_000 + at, rules: ruleSets[at % 4], reserveCount: 8 + (at % 9) });
    while (gameStatus(game) === 'playing') {
      views.push(playerView(game));
      game = applyAction(game, bot(views.at(-1), random));
    }
  }
  return views;
}

function microseconds(call) {
  const start = performance.now();
  call();
  return (performance.now() - start) * 1000;
}

console.log(machine);
for (const [name, bot] of Object.entries({ strongBot, lowCardBot })) {
  const views = viewsOf(bot);
  console.log(`${views.length} positions of ${name}`);
  for (const [form, games] of Object.entries({
    view: views,
    simulator: views.map((view) => new Simulator(view)),
  })) {
    // The first pass warms up.
    const [, times] = [0, 1].map(() => games.map((game) => microseconds(() => estimateWinChance(game))));
    const [median, slow] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(0));
    console.log(
      `  ${form}: median ${median} µs, mean ${mean(times).toFixed(0)} µs, 99th percentile ${slow} µs`,
    );
  }
  const pairs = views
    .filter((_, at) => at % HINT_STRIDE === 0)
    .map((view) => [hint(view).winChance, estimateWinChance(view)]);
  const doubtful = pairs.filter(([chance]) => chance > 0.1 && chance < 0.9);
  for (const [which, list] of Object.entries({ all: pairs, doubtful })) {
    const distance = mean(list.map(([chance, estimate]) => Math.abs(chance - estimate)));
    console.log(`  ${which}: ${distance.toFixed(3)} from the hint, over ${list.length} positions`);
  }
}
