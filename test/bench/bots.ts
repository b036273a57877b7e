// How long the bots think, how well a hint's win chance is calibrated, and how deals are rated.
import { applyAction, createGame, gameStatus, playerView, ruleSets, seededRandom } from 'royal-rendezvous';
import { expertBot, greedyBot, hint, randomBot, rateDeal, runArena, strongBot } from 'royal-rendezvous/bots';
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

/** Careless openings lead to positions of every quality. `strongBot` plays on from each. */
function calibrate(count) {
  const edges = [0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 0.99, 1];
  const bins = edges.map((upTo) => ({ upTo, positions: 0, predicted: 0, won: 0 }));
  for (let index = 0; index < count; index++) {
    const random = seededRandom(index);
    const play = (game, bot) => applyAction(game, bot(playerView(game), random));
    let game = createGame({ seed: 32000 + index, rules: ruleSets[index % 4] });
    const [opener, stockLeft] = [random() < 0.5 ? randomBot : greedyBot, 1 + Math.floor(random() * 76)];
    while (game.stock.length > stockLeft) game = play(game, opener);
    const { winChance } = hint(playerView(game));
    while (gameStatus(game) === 'playing') game = play(game, strongBot);
    const bin = bins.find(({ upTo }) => winChance <= upTo);
    bin.positions++;
    bin.predicted += winChance;
    bin.won += Number(gameStatus(game) === 'won');
  }
  const percent = (sum, bin) => Number(((100 * sum) / bin.positions).toFixed(1));
  console.table(
    bins.map((bin) => ({ ...bin, predicted: percent(bin.predicted, bin), won: percent(bin.won, bin) })),
  );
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
calibrate(6000);
rateDeals(500);
