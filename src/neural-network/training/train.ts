// Learns the network's weights by seeded self-play. Usage: npm run train -- [OUTPUT]
import { writeFileSync } from 'node:fs';
import { seededRandom } from '../../base/random.js';
import { formatWeights, parseWeights } from '../weight-text.js';
import { Learner } from './learner.js';
import { type Mix, SelfPlay } from './self-play.js';

interface Stage extends Mix {
  readonly name: string;
  readonly games: number;
  readonly gamesPerUpdate: number;
  /** The rate of learning falls evenly from this to nearly nothing. */
  readonly rate: number;
  /** For this many games, dead units are revived from time to time. */
  readonly revivingGames: number;
  /** Published figures use deal numbers far below these. */
  readonly firstSeed: number;
}

/**
 * Games with few reserves are lost often, and so teach fast. The second stage then dwells on the usual game. Fast
 * learning kills units, so both stages put them back to work.
 */
const STAGES: readonly Stage[] = [
  {
    name: 'training',
    games: 250_000,
    gamesPerUpdate: 12,
    rate: 0.0015,
    revivingGames: 200_000,
    firstSeed: 10 ** 15,
    lean: 1,
    carelessShare: 0.25,
    cutShare: 0.85,
  },
  {
    name: 'tuning',
    games: 550_000,
    gamesPerUpdate: 32,
    rate: 0.0008,
    revivingGames: 150_000,
    firstSeed: 2 * 10 ** 15,
    lean: 2.5,
    carelessShare: 0.2,
    cutShare: 0.85,
  },
];
const OUTPUT_FILE = process.argv[2] ?? 'src/neural-network/weights.ts';
const GAMES_PER_REPORT = 10_000;
const GAMES_PER_REVIVAL = 10_000;
const LAST_RATE_DIVISOR = 200;

type Written = ReturnType<typeof formatWeights>;

function write({ unit, text }: Written): void {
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

/** A stage starts from the weights that the last one wrote. */
function train(stage: Stage, start: Written | null): Written {
  const { name, games, gamesPerUpdate, rate, revivingGames, firstSeed } = stage;
  const random = seededRandom(name);
  const learner = new Learner(random);
  if (start) learner.resume(parseWeights(start.unit, start.text));
  const selfPlay = new SelfPlay(learner, random, stage);
  let wins = 0;
  for (let game = 1; game <= games; game++) {
    wins += selfPlay.play(firstSeed + game);
    if (game <= revivingGames && game % GAMES_PER_REVIVAL === 0) {
      learner.revive();
      selfPlay.network.forget();
    }
    if (game % gamesPerUpdate === 0) {
      learner.update(rate * (1 - game / games) + rate / LAST_RATE_DIVISOR);
      selfPlay.network.forget();
    }
    if (game % GAMES_PER_REPORT === 0) {
      console.log(
        `${name}: ${game} games, ${Math.round(wins)} of the last ${GAMES_PER_REPORT} won, ${Math.round(process.uptime())} s`,
      );
      wins = 0;
    }
  }
  return formatWeights(learner.weights);
}

let weights: Written | null = null;
for (const stage of STAGES) {
  weights = train(stage, weights);
  write(weights);
}
