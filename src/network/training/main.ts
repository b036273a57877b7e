// Learns the network's weights by seeded self-play. Usage: npm run train -- [GAMES] [OUTPUT]
import { writeFileSync } from 'node:fs';
import { seededRandom } from '../../random.js';
import { formatWeights } from '../weight-text.js';
import { Learner } from './learner.js';
import { SelfPlay } from './self-play.js';

const GAMES = Number(process.argv[2] ?? 1_200_000);
const OUTPUT_FILE = process.argv[3] ?? 'src/network/weights.ts';
const GAMES_PER_UPDATE = 8;
const GAMES_PER_REPORT = 10_000;
/** The rate of learning falls evenly from the first to the last. */
const FIRST_RATE = 0.0015;
const LAST_RATE = FIRST_RATE / 200;
/** Published figures use deal numbers from 32000 up, far below these. */
const FIRST_SEED = 10 ** 15;

function write(weights: Float64Array): void {
  const { unit, text } = formatWeights(weights);
  writeFileSync(
    OUTPUT_FILE,
    `// Made by \`npm run train\`. \`parseWeights\` reads it.
export const WEIGHT_UNIT = ${unit};

export const WEIGHT_TEXT: string = \`
${text.match(/.{1,108}/g)?.join('\n')}
\`;
`,
  );
}

const random = seededRandom('training');
const learner = new Learner(random);
const selfPlay = new SelfPlay(learner, random);
let wins = 0;
for (let game = 1; game <= GAMES; game++) {
  wins += Number(selfPlay.play(FIRST_SEED + game));
  if (game % GAMES_PER_UPDATE === 0) {
    learner.update(FIRST_RATE * (1 - game / GAMES) + LAST_RATE);
    selfPlay.network.forget();
  }
  if (game % GAMES_PER_REPORT === 0) {
    console.log(
      `${game} games, ${wins} of the last ${GAMES_PER_REPORT} won, ${Math.round(process.uptime())} s`,
    );
    wins = 0;
    write(learner.weights);
  }
}
write(learner.weights);
