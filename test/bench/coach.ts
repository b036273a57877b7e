// How true, how steady and how quick the coach is. Name the parts to run, or none for all. FIRST picks other deals.

import { applyAction, createGame, gameStatus, goToStep, playerView, previewAction } from 'royal-rendezvous';
import { greedyBot, hint, lowCardBot, rateActions, reviewGame, strongBot } from 'royal-rendezvous/bots';
import { ordersOf } from '../support/reduced.js';
import { loadBuilds, machine, quantile } from './measure.js';
import { FIRST, opening, play, playToEnd, startOf, truth } from './positions.js';

const SIZE = Number(process.env.SIZE ?? 1);

function timed(times, call) {
  const start = performance.now();
  const result = call();
  times.push(performance.now() - start);
  return result;
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const spreadOf = (times) =>
  `median ${quantile(times, 0.5).toFixed(2)}, p99 ${quantile(times, 0.99).toFixed(0)}, worst ${quantile(times, 1).toFixed(0)} ms`;
const errorsOf = (errors) =>
  `root mean square ${Math.sqrt(mean(errors.map((error) => error ** 2))).toFixed(3)}, mean ${mean(errors).toFixed(3)}, worst ${quantile(errors.map(Math.abs), 1).toFixed(3)}`;

/** A position is doubtful if strongBot both wins and loses among six stocks. The coach has no say in that. */
function chances(count) {
  const [rows, times, allTimes] = [[], [], []];
  for (let index = 0; rows.length < count; index++) {
    const view = opening(index);
    if (truth(view, null, 6) % 1 === 0) continue;
    rows.push({ says: timed(times, () => hint(view)).winChance, won: truth(view) });
    timed(allTimes, () => rateActions(view));
  }
  console.log(`${count} doubtful positions, error: ${errorsOf(rows.map(({ says, won }) => says - won))}`);
  console.log(`hint: ${spreadOf(times)}; rateActions: ${spreadOf(allTimes)}`);
  for (const upTo of [0.2, 0.4, 0.6, 0.8, 1]) {
    const bin = rows.filter(({ says }) => says > upTo - 0.2 && says <= upTo);
    console.log(
      `up to ${upTo}: ${bin.length} positions, says ${mean(bin.map(({ says }) => says)).toFixed(3)}, won ${mean(bin.map(({ won }) => won)).toFixed(3)}`,
    );
  }
}

/** Follows the hints from long wastes for as long as they turn up no card. */
function steadiness(count) {
  const [jumps, times] = [[], []];
  for (let index = 0; jumps.length < count; index++) {
    let view = opening(index);
    if (view.waste.length < 15) continue;
    for (let advice = timed(times, () => hint(view)); advice; ) {
      view = previewAction(view, advice.action);
      const next = view && timed(times, () => hint(view));
      if (next) jumps.push(Math.abs(next.winChance - advice.winChance));
      advice = next;
    }
  }
  console.log(
    `${jumps.length} hinted moves: ${jumps.filter((jump) => jump > 0.05).length} move the chance by over 0.05, the most by ${quantile(jumps, 1).toFixed(3)}`,
  );
  console.log(`those hints: ${spreadOf(times)}`);
}

/** One named mistake of each lost game is checked: the first of one game, the second of the next, and so on. */
function reviews(count) {
  const [rows, times] = [[], []];
  for (let index = 0; rows.length < count; index++) {
    const { start, bot, random } = startOf(index);
    const game = playToEnd(start, bot, random);
    if (gameStatus(game) === 'won') continue;
    const { mistakes, steps } = timed(times, () => reviewGame(game));
    if (mistakes.length === 0) continue;
    const { step, action, best, cost } = steps[mistakes[rows.length % mistakes.length].step - 1];
    const view = goToStep(playerView(game), step - 1);
    rows.push({ cost, trueCost: truth(view, best) - truth(view, action) });
  }
  console.log(
    `${count} named mistakes, error of the cost: ${errorsOf(rows.map(({ cost, trueCost }) => cost - trueCost))}`,
  );
  console.log(`${rows.filter(({ trueCost }) => trueCost >= 0.03).length} truly cost 0.03 or more`);
  console.log(`${times.length} reviews: ${spreadOf(times)}`);
}

/** Up to four cards in the stock, and 20 or more in the waste. The best action and the worst are played on every order. */
function endgames(count) {
  const [shortfalls, times] = [[], []];
  let doubtful = 0;
  for (let index = 0; times.length < count; index++) {
    const { start, bot, random } = startOf(index);
    const stockLeft = Math.floor(random() * 5);
    let game = start;
    while (game.stock.length > stockLeft) game = play(game, bot, random);
    if (game.waste.length < 20 || gameStatus(game) !== 'playing') continue;
    const rated = timed(times, () => rateActions(playerView(game)));
    doubtful += Number(rated[0].winChance % 1 > 0);
    // A chance of 1 cannot be too low.
    for (const { action, winChance } of new Set([rated[0], rated.at(-1)])) {
      if (winChance === 1) continue;
      const ends = ordersOf(game.stock).map((stock) =>
        playToEnd(applyAction({ ...game, stock }, action), strongBot),
      );
      shortfalls.push(mean(ends.map((end) => Number(gameStatus(end) === 'won'))) - winChance);
    }
  }
  console.log(`${count} endgames with deep wastes, ${doubtful} in doubt; rateActions: ${spreadOf(times)}`);
  console.log(
    `${shortfalls.length} chances below 1: ${shortfalls.filter((each) => each > 0.1).length} are over 0.1 under what strongBot wins, and the most is ${quantile(shortfalls, 1).toFixed(3)}`,
  );
}

/** Every position of ordinary games, on each build. Lost games with ten reserves are reviewed too. */
async function speed(count) {
  const builds = (await loadBuilds()).filter(({ name }) => name !== 'CJS');
  for (const [name, bot] of Object.entries({ strongBot, lowCardBot })) {
    const times = builds.map(() => []);
    for (let seed = FIRST; seed < FIRST + count; seed++) {
      for (let game = createGame({ seed }); gameStatus(game) === 'playing'; game = play(game, bot)) {
        builds.forEach(({ engine, bots }, at) => {
          const view = engine.playerView(game);
          timed(times[at], () => bots.hint(view));
        });
      }
    }
    for (const [at, build] of builds.entries())
      console.log(`${build.name}, hints in ${name}'s games: ${spreadOf(times[at])}`);
  }
  const times = [];
  for (let seed = FIRST; times.length < count; seed++) {
    const game = playToEnd(createGame({ seed, reserveCount: 10 }), seed % 2 ? greedyBot : lowCardBot);
    if (gameStatus(game) === 'lost') timed(times, () => reviewGame(game));
  }
  console.log(`reviews of lost games with 10 reserves: ${spreadOf(times)}`);
}

console.log(machine);
const PARTS = {
  chances: () => chances(120 * SIZE),
  steadiness: () => steadiness(1000 * SIZE),
  reviews: () => reviews(50 * SIZE),
  endgames: () => endgames(5000 * SIZE),
  speed: () => speed(20 * SIZE),
};
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[part]();
