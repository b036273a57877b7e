// Random playouts (list the legal actions, apply one) beside the same games on boardgame.io's reducer.
import assert from 'node:assert/strict';
import { seededRandom } from 'royal-rendezvous';
import { loadBuilds, machine, race } from './measure.js';
import { preparePlayout } from './peer/game.js';

const builds = await loadBuilds();
const playouts = builds[0].games.map(preparePlayout);
const onPeer = (random) => playouts.reduce((moves, playout) => moves + playout(random), 0);
const sides = [onPeer, ...builds.map(({ onEngine }) => onEngine)].map(
  (play) => (round) => play(seededRandom(round)),
);
assert.equal(new Set(sides.map((play) => play(0))).size, 1, 'all sides must play the same games');

const [peer, ...rates] = race(sides);
console.log(machine);
console.log(`boardgame.io: ${peer} moves/s`);
builds.forEach(({ name }, at) => {
  console.log(`${name}: ${rates[at]} moves/s, ${(rates[at] / peer).toFixed(1)} times as many`);
});
