// How far the chances are from the truth in doubtful positions, for this build and for the one that BASELINE names.
import { seededRandom } from 'royal-rendezvous';
import { strongBot } from 'royal-rendezvous/bots';
import { loadBuilds, machine } from './measure.js';
import { opening, truth } from './positions.js';

const COUNT = Number(process.env.COUNT ?? 400);
const STOCKS = 200;
const builds = (await loadBuilds()).filter(({ name }) => name !== 'CJS');
const sides = builds.map((build) => ({ ...build, ms: 0, errors: {} }));
const random = seededRandom('accuracy');
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Records an error, and its square less the variance of the sampled truth, which is not the chance's fault. */
function record({ errors }, kind, chance, won) {
  errors[kind] ??= [];
  errors[kind].push({ error: chance - won, square: (chance - won) ** 2 - (won * (1 - won)) / (STOCKS - 1) });
}

for (let index = 0, count = 0; count < COUNT; index++) {
  const isCareless = count % 2 === 0;
  const view = opening(index, isCareless ? undefined : strongBot);
  // A position is doubtful if strongBot both wins and loses among six stocks.
  if (truth(view, null, 6) % 1 === 0) continue;
  count++;
  const won = truth(view, null, STOCKS);
  const legal = builds[0].engine.legalActions(view);
  const action = legal[Math.floor(random() * legal.length)];
  const wonAfter = legal.length > 1 && truth(view, action, STOCKS);

  for (const side of sides) {
    const estimate = side.bots.estimateWinChance(view);
    record(side, 'estimateWinChance', estimate, won);
    record(side, `  of those, after ${isCareless ? 'careless' : 'strong'} play`, estimate, won);
    const start = performance.now();
    record(side, 'hint', side.bots.hint(view).winChance, won);
    side.ms += performance.now() - start;
    if (wonAfter === false) continue;
    const rated = side.bots
      .rateActions(view)
      .find((each) => JSON.stringify(each.action) === JSON.stringify(action));
    record(side, 'rating of a random action', rated.winChance, wonAfter);
  }
}

console.log(machine);
for (const { name, errors, ms } of sides) {
  console.log(`${name}: a hint takes ${(ms / COUNT).toFixed(0)} ms on average`);
  for (const kind of Object.keys(errors)) {
    const rootMeanSquare = Math.sqrt(mean(errors[kind].map(({ square }) => square)));
    const bias = mean(errors[kind].map(({ error }) => error));
    const worst = Math.max(...errors[kind].map(({ error }) => Math.abs(error)));
    console.log(
      `  ${kind}: error ${rootMeanSquare.toFixed(4)}, bias ${bias.toFixed(4)}, worst ${worst.toFixed(2)}, in ${errors[kind].length}`,
    );
  }
}
