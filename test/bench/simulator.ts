// Random playouts (list the legal actions, play one) on the simulator and on the immutable API.
import assert from 'node:assert/strict';
import { GCProfiler } from 'node:v8';
import { createGame, seededRandom } from 'royal-rendezvous';
import { Simulator } from 'royal-rendezvous/bots';
import { enginePlayout, machine, race } from './measure.js';

const games = Array.from({ length: 100 }, (_, index) => createGame({ seed: 32000 + index }));
const starts = games.map((game) => new Simulator(game));
const simulator = new Simulator(games[0]);
const legal = new Int32Array(Simulator.actionCount);
const random = seededRandom(1);

function simulatorPlayout(start) {
  simulator.copyFrom(start);
  for (let moves = 0; ; moves++) {
    const count = simulator.listActions(legal);
    if (count === 0) return moves;
    simulator.play(legal[Math.floor(random() * count)]);
  }
}

function simulate() {
  let moves = 0;
  for (let index = 0; index < 20_000; index++) moves += simulatorPlayout(starts[index % starts.length]);
  return moves;
}

const [fast, immutable] = race([
  simulate,
  () => games.reduce((moves, game) => moves + enginePlayout(game, random), 0),
]);
console.log(machine);
console.log(`simulator      ${fast} moves/s`);
console.log(`immutable API  ${immutable} moves/s`);
console.log(`ratio          ${(fast / immutable).toFixed(0)}`);

const profiler = new GCProfiler();
profiler.start();
const heapBefore = process.memoryUsage().heapUsed;
const moves = simulate();
const grown = process.memoryUsage().heapUsed - heapBefore;
assert.equal(profiler.stop().statistics.length, 0, 'a collection ran, so the moves allocate');
console.log(`allocation     ${(grown / moves).toFixed(3)} bytes a move, over ${moves} moves`);

const rollouts = (play) => () => {
  for (let index = 0; index < 20_000; index++) play(starts[index % starts.length]);
  return 20_000;
};
const byTip = rollouts((start) => {
  simulator.copyFrom(start);
  simulator.rollOut();
});
const [randomRate, tipRate] = race([rollouts(simulatorPlayout), byTip]);
console.log(
  `rollOut        ${tipRate} games/s, ${(randomRate / tipRate).toFixed(2)} times the time of a random game`,
);
profiler.start();
const heapBeforeRollouts = process.memoryUsage().heapUsed;
const rolledOut = byTip();
console.log(
  `allocation     ${((process.memoryUsage().heapUsed - heapBeforeRollouts) / rolledOut).toFixed(3)} bytes a rollOut`,
);
assert.equal(profiler.stop().statistics.length, 0, 'a collection ran, so rollOut allocates');
