// Trains the network from random weights, and writes `weights.ts`. It is seeded, so every run writes the same file.
// Usage: npm run train -- [OUTPUT]
//
// The method is policy iteration. Each round plays games with the current weights, and then fits the weights to the
// examples of that round and the previous one. An example's target (the chance of winning to learn) comes from
// temporal-difference learning, TD(lambda). With a low lambda, the target is mostly the network's own estimate a few
// deals later. With a high lambda, it is closer to the game's real result. Training has three phases:
//
// 1. Many short rounds with a low lambda. These improve the play quickly, because the targets have little noise.
// 2. Long rounds with a high lambda. These correct the network's own errors, which a low lambda copies into the
//    targets. The predicted chances become accurate, but this needs many more games.
// 3. Fine-tuning with a low lambda. The luck in the real results leaves small random errors, which make the bot rank
//    similar moves wrongly. This phase smooths them out, and keeps the accuracy. With 10 reserves, it raises the win
//    rate by more than one percentage point.

import { writeFileSync } from 'node:fs';
import { pick, type Random, seededRandom } from '../../base/random.js';
import { shuffle } from '../../cards/shuffle.js';
import { Network } from '../network.js';
import { formatWeights } from '../weight-text.js';
import { Examples, MAX_LENGTH } from './examples.js';
import { Learner } from './learner.js';
import { type Sampling, SelfPlay } from './self-play.js';

/** A series of rounds with the same settings. */
interface Stage extends Sampling {
  readonly rounds: number;
  /** The number of games in each round, and the number of passes over its examples. */
  readonly games: number;
  readonly epochs: number;
}

const STAGES: readonly Stage[] = [
  { rounds: 500, games: 50, epochs: 1, lambda: 0.7, keptShare: 1 },
  { rounds: 300, games: 200, epochs: 1, lambda: 0.7, keptShare: 0.6 },
  { rounds: 30, games: 2000, epochs: 1, lambda: 0.8, keptShare: 0.5 },
  { rounds: 1, games: 100_000, epochs: 2, lambda: 0.9, keptShare: 0.3 },
  { rounds: 1, games: 300_000, epochs: 2, lambda: 0.94, keptShare: 0.15 },
  { rounds: 1, games: 700_000, epochs: 3, lambda: 0.96, keptShare: 0.1 },
  { rounds: 1, games: 1_400_000, epochs: 3, lambda: 0.96, keptShare: 0.1 },
];
const FINE_TUNING: readonly Stage[] = [
  { rounds: 1, games: 200_000, epochs: 2, lambda: 0.8, keptShare: 1 },
  { rounds: 1, games: 300_000, epochs: 2, lambda: 0.75, keptShare: 1 },
];
/** The number of examples in each step of the optimizer. */
const BATCH_SIZE = 1024;
/** In each round, the learning rate falls linearly from this value to zero. */
const LEARNING_RATE = 0.003;
const OUTPUT_FILE = process.argv[2] ?? 'src/neural-network/weights.ts';

function fit(learner: Learner, random: Random, earlier: Examples, later: Examples, epochs: number): void {
  const split = earlier.targets.length;
  const order = Int32Array.from({ length: split + later.targets.length }, (_, index) => index);
  const rows = new Int32Array(MAX_LENGTH);
  let seen = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const index of shuffle(order, (limit) => pick(random, limit))) {
      const [examples, at] = index < split ? [earlier, index] : [later, index - split];
      learner.learn(rows, examples.read(at, rows), examples.targets[at]);
      if (++seen % BATCH_SIZE === 0) learner.update(LEARNING_RATE * (1 - seen / (epochs * order.length)));
    }
  }
}

function writeWeights(weights: Float64Array): void {
  const { unit, text } = formatWeights(weights);
  writeFileSync(
    OUTPUT_FILE,
    `// The network's weights, written by \`npm run train\` and read by \`parseWeights\`.
export const WEIGHT_UNIT = ${unit};

export const WEIGHT_TEXT: string = \`
${text.match(/.{1,108}/g)?.join('\n')}
\`;
`,
  );
}

/** Trains with a new optimizer and new examples, from the `start` weights or from random ones. Returns the weights. */
function train(name: string, stages: readonly Stage[], start?: Float64Array): Float64Array {
  const random = seededRandom(name);
  const learner = new Learner(start ?? random);
  let earlier = new Examples();
  for (const [stage, { rounds, games, epochs, ...sampling }] of stages.entries()) {
    for (let round = 0; round < rounds; round++) {
      const examples = new Examples();
      const selfPlay = new SelfPlay(new Network(learner.weights), random, examples, sampling);
      for (let game = 0; game < games; game++) selfPlay.play();
      fit(learner, random, earlier, examples, epochs);
      earlier = examples;
    }
    console.log(
      `Stage ${stage + 1} of ${stages.length} of ${name} ended at ${Math.round(process.uptime())} s`,
    );
  }
  return learner.weights;
}

writeWeights(train('fine-tuning', FINE_TUNING, train('training', STAGES)));
