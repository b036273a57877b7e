// Learns the bots' weights by seeded self-play, and writes src/bots/weights.ts.
// Usage: train.ts [GAMES] [OUTPUT]
import { writeFileSync } from 'node:fs';
import { SUIT_FEATURES, suitFeatures, tableFeatures } from '../../src/bots/features.js';
import { Network, sigmoid } from '../../src/bots/network.js';
import { Planner } from '../../src/bots/planner.js';
import { createGame, ruleSets, seededRandom } from '../../src/index.js';
import { Board } from '../../src/search/board.js';
import { Search } from '../../src/search/search.js';
import { Learner } from './learner.js';

const GAMES = Number(process.argv[2] ?? 600_000);
const OUTPUT = process.argv[3] ?? new URL('../../src/bots/weights.ts', import.meta.url);
const BATCH = 8;
const RATE = 0.0015;
const LAMBDA = 0.6;
const EXPLORATION = 0.03;
// Published figures use deals from 32000 up, far below these.
const FIRST_DEAL = 10 ** 15;

const random = seededRandom('training');
const learner = new Learner(random);
const board = new Board();
const samples = Array.from({ length: 76 }, () => ({
  features: Array.from({ length: 5 }, () => new Int32Array(SUIT_FEATURES)),
  best: 0.5,
  chosen: 0.5,
}));

function playAndLearn(planner, seed) {
  const rules = random() < 0.4 ? 'standard' : ruleSets[Math.floor(random() * 4)];
  board.load(createGame({ seed, rules }));
  // Real games are lost too rarely to learn from, so most are played with up to four reserves fewer.
  board.capacity -= Math.floor(random() * 5);
  while (board.credit() < 0) {
    const commit = [1, 5, 9, 13, 2, 6, 10, 14, 0, 4, 8, 12].find((foundation) => board.canCommit(foundation));
    if (commit === undefined) board.capacity++;
    else board.commit(commit);
  }

  for (const sample of samples) {
    planner.makePlans();
    const plan = random() < EXPLORATION ? Math.floor(random() * planner.count) : planner.best;
    sample.best = sigmoid(planner.values[planner.best]);
    sample.chosen = sigmoid(planner.values[plan]);
    planner.approach(plan);
    for (let suit = 0; suit < 4; suit++) suitFeatures(board, suit, sample.features[suit]);
    tableFeatures(board, sample.features[4]);
    board.deal();
  }

  // TD(lambda) towards the best plan, whichever was played.
  const won = new Search(board).isWon();
  let target = Number(won);
  for (const { features, best, chosen } of samples.toReversed()) {
    if (Math.abs(target - chosen) > 1e-4) learner.learn(features, target);
    target = Math.min(1, Math.max(0, best + LAMBDA * (target - chosen)));
  }
  return won;
}

function write() {
  const { weights } = learner;
  const unit = Math.ceil(weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0)) / 2047;
  const digits = Array.from(weights, (weight) => Math.round(weight / unit) + 2048);
  const text = Buffer.from(
    digits.map((digit) => digit.toString(16).padStart(3, '0')).join(''),
    'hex',
  ).toString('base64');
  writeFileSync(
    OUTPUT,
    `// Made by \`npm run train\`. Each weight is 12 bits: UNIT times their value less 2048.
export const UNIT = ${unit};

export const WEIGHTS: string = \`
${text.match(/.{1,108}/g).join('\n')}
\`;
`,
  );
}

let wins = 0;
for (let game = 0; game < GAMES; ) {
  // A network keeps results that new weights would make stale.
  const planner = new Planner(board, new Network(learner.weights));
  for (const end = game + BATCH; game < end; game++) wins += playAndLearn(planner, FIRST_DEAL + game);
  learner.update(RATE * (1 - game / GAMES) + RATE / 200);
  if (game % 10_000 === 0) {
    console.log(
      `${game} games, ${(wins / 100).toFixed(1)}% of the last 10,000 won, ${Math.round(performance.now() / 1000)} s`,
    );
    wins = 0;
    write();
  }
}
