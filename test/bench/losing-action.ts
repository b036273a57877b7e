// Asks `findLosingAction` about 500 games that the simple bots lost, over the four rule sets.
import { applyAction, createGame, gameStatus, playerView, ruleSets, seededRandom } from 'royal-rendezvous';
import { greedyBot, lowCardBot, randomBot } from 'royal-rendezvous/bots';
import { findLosingAction } from 'royal-rendezvous/solver';
import { machine, quantile } from './measure.js';

const BOTS = [randomBot, greedyBot, lowCardBot];
const verdicts = {};
const times = [];
for (let seed = 32000; times.length < 500; seed++) {
  const bot = BOTS[times.length % BOTS.length];
  const random = seededRandom(seed);
  let game = createGame({ seed, rules: ruleSets[times.length % ruleSets.length] });
  while (gameStatus(game) === 'playing') game = applyAction(game, bot(playerView(game), random));
  if (gameStatus(game) === 'won') continue;
  const start = performance.now();
  const { verdict } = findLosingAction(game);
  times.push(performance.now() - start);
  verdicts[verdict] = (verdicts[verdict] ?? 0) + 1;
}
console.log(machine, verdicts);
console.log(`ms: median ${quantile(times, 0.5).toFixed(0)}, worst ${quantile(times, 1).toFixed(0)}`);
