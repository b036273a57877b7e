// Random playouts (list the legal actions, apply one) beside the same games on boardgame.io's reducer.
import assert from 'node:assert/strict';
import { createGame } from 'royal-rendezvous';
import { seededRandom } from '../../src/random.js';
import { enginePlayout, machine, race } from './measure.js';
import { preparePlayout } from './peer/game.js';

const games = Array.from({ length: 100 }, (_, index) => createGame({ seed: 32000 + index }));
const ours = games.map((game) => (random) => enginePlayout(game, random));
const theirs = games.map(preparePlayout);

const playAll = (playouts) => (round) => {
  const random = seededRandom(round);
  return playouts.reduce((moves, playout) => moves + playout(random), 0);
};
assert.equal(playAll(ours)(0), playAll(theirs)(0), 'both sides must play the same games');

const [engine, peer] = race([playAll(ours), playAll(theirs)]);
console.log(machine);
console.log(`royal-rendezvous  ${engine} moves/s`);
console.log(`boardgame.io      ${peer} moves/s`);
console.log(`ratio             ${(engine / peer).toFixed(1)}`);
