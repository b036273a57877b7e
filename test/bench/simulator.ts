// Random playouts on the simulator of each build, and what they allocate.
import assert from 'node:assert/strict';
import { GCProfiler } from 'node:v8';
import { loadBuilds, machine, race } from './measure.js';

const GAMES = 5000;
const builds = await loadBuilds();
const [esm] = builds;

const [onEngine, ...rates] = race([
  () => esm.onEngine(),
  ...builds.map((build) => () => build.onSimulator(GAMES)),
]);
console.log(machine);
builds.forEach(({ name }, at) => {
  console.log(`${name}: ${rates[at]} moves/s, ${(rates[at] / rates[0]).toFixed(2)} of ESM`);
});
console.log(
  `the engine: ${onEngine} moves/s, so the simulator is ${Math.round(rates[0] / onEngine)} times as fast`,
);
for (const kind of ['rollOuts', 'shuffledRollOuts']) {
  const games = race(builds.map((build) => () => build[kind](GAMES)));
  console.log(`${kind}: ${builds.map(({ name }, at) => `${name} ${games[at]}`).join(', ')} games/s`);
}

race([() => esm.chanceNodes(GAMES)]);
for (const [unit, play] of [
  ['move', esm.onSimulator],
  ['rollOut', esm.rollOuts],
  ['card that is set', esm.chanceNodes],
]) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = process.memoryUsage().heapUsed;
  const count = play(4 * GAMES);
  const grown = process.memoryUsage().heapUsed - before;
  assert.equal(profiler.stop().statistics.length, 0, `a collection ran, so a ${unit} allocates`);
  console.log(`allocation: ${(grown / count).toFixed(3)} bytes a ${unit}, over ${count}`);
}
