// How steady, how true and how quick the coach's chances are.
import {
  applyAction,
  createGame,
  gameStatus,
  playerView,
  previewAction,
  ruleSets,
  seededRandom,
} from 'royal-rendezvous';
import { greedyBot, hint, lowCardBot, randomBot, reviewGame, strongBot } from 'royal-rendezvous/bots';
import { machine, quantile } from './measure.js';

/** Deals now and then whatever lies on the waste, which makes a long one. */
const hastyBot = (view, random) =>
  view.stockCount > 0 && random() < 0.25 ? { type: 'deal' } : lowCardBot(view, random);
const OPENERS = [randomBot, greedyBot, hastyBot];
const play = (game, bot, random) => applyAction(game, bot(playerView(game), random));

/** A careless opening, over all rule sets, that stops at a random point. */
function opening(index, reserveCount) {
  const random = seededRandom(index);
  let game = createGame({ seed: 32000 + index, rules: ruleSets[index % ruleSets.length], reserveCount });
  const stockLeft = 1 + Math.floor(random() * game.stock.length);
  while (game.stock.length > stockLeft) game = play(game, OPENERS[index % OPENERS.length], random);
  return game;
}

/** Follows the hints from long wastes for as long as they turn up no card. */
function steadiness(count) {
  const [jumps, times] = [[], []];
  const timedHint = (view) => {
    const start = performance.now();
    const advice = hint(view);
    times.push(performance.now() - start);
    return advice;
  };
  for (let index = 0; jumps.length < count; index++) {
    let view = playerView(opening(index, 16));
    if (view.waste.length < 15) continue;
    for (let advice = timedHint(view); advice; ) {
      view = previewAction(view, advice.action);
      const next = view && timedHint(view);
      if (next) jumps.push(Math.abs(next.winChance - advice.winChance));
      advice = next;
    }
  }
  const over = (limit) => jumps.filter((jump) => jump > limit).length;
  console.log(
    `${jumps.length} hinted moves: ${over(0.15)} move the chance by over 0.15, ${over(0.05)} by over 0.05; most ${quantile(jumps, 1).toFixed(3)}`,
  );
  console.log(
    `${times.length} hints, ms: ${[0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1))} (median, p99, worst)`,
  );
}

function calibration(count, reserveCount) {
  const bins = [0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 0.99, 1].map((upTo) => ({
    upTo,
    positions: 0,
    predicted: 0,
    won: 0,
  }));
  for (let index = 0; index < count; index++) {
    let game = opening(index, reserveCount);
    const { winChance } = hint(playerView(game));
    while (gameStatus(game) === 'playing') game = play(game, strongBot, null);
    const bin = bins.find(({ upTo }) => winChance <= upTo);
    bin.positions++;
    bin.predicted += winChance;
    bin.won += Number(gameStatus(game) === 'won');
  }
  const percent = (sum, bin) => Number(((100 * sum) / bin.positions).toFixed(1));
  console.log(`${reserveCount} reserves`);
  console.table(
    bins.map((bin) => ({ ...bin, predicted: percent(bin.predicted, bin), won: percent(bin.won, bin) })),
  );
}

function reviews(count, name, bot) {
  const lucks = [];
  let [reviewMs, hintMs] = [0, 0];
  for (let index = 0; index < count; index++) {
    const random = seededRandom(index);
    const states = [createGame({ seed: 32000 + index, rules: ruleSets[index % ruleSets.length] })];
    while (gameStatus(states.at(-1)) === 'playing') states.push(play(states.at(-1), bot, random));
    const start = performance.now();
    lucks.push(reviewGame(states.at(-1)).steps.reduce((sum, { luck }) => sum + luck, 0));
    if (index >= 30) continue;
    const middle = performance.now();
    for (const state of states) hint(playerView(state));
    reviewMs += middle - start;
    hintMs += performance.now() - middle;
  }
  const mean = lucks.reduce((sum, luck) => sum + luck) / count;
  const error = Math.sqrt(lucks.reduce((sum, luck) => sum + (luck - mean) ** 2, 0)) / count;
  console.log(`${name}, luck of ${count} games: mean ${mean.toFixed(4)}, standard error ${error.toFixed(4)}`);
  console.log(
    `a review takes ${(reviewMs / 30).toFixed(0)} ms, ${(reviewMs / hintMs).toFixed(2)} times a hint at every step`,
  );
}

console.log(machine);
const PARTS = {
  steadiness: () => steadiness(4000),
  calibration: () => [16, 10].map((reserveCount) => calibration(4000, reserveCount)),
  reviews: () => Object.entries({ greedyBot, lowCardBot, strongBot }).map((entry) => reviews(500, ...entry)),
};
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) PARTS[part]();
