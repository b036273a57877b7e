import { expect, test } from 'vitest';
import { seededRandom } from '../../src/base/random.js';
import { Network, sigmoid } from '../../src/neural-network/network.js';
import { BLOCKERS_START, Examples, MAX_LENGTH } from '../../src/neural-network/training/examples.js';
import { Learner } from '../../src/neural-network/training/learner.js';
import { Board } from '../../src/search/board.js';
import { anyState, check } from '../support/games.js';

const rows = new Int32Array(MAX_LENGTH);
const examples = new Examples();

test('the learner computes what the network does, and its gradient is the slope of its loss', () => {
  let withBlockers = 0;
  check(40, anyState, (state) => {
    const learner = new Learner(seededRandom(1));
    const board = new Board().load(state);
    const length = examples.read(examples.add(board), rows);
    withBlockers += Number(length > BLOCKERS_START);
    expect(learner.evaluate(rows, length)).toBeCloseTo(new Network(learner.weights).evaluate(board), 9);

    // The loss of a won game is minus the log of its chance. Move all weights a little, in a random direction.
    const loss = () => -Math.log(sigmoid(learner.evaluate(rows, length)));
    const [before, random] = [loss(), seededRandom(2)];
    learner.learn(rows, length, 1);
    let predicted = 0;
    for (let at = 0; at < learner.weights.length; at++) {
      const change = 1e-8 * (random() - 0.5);
      learner.weights[at] += change;
      predicted += change * learner.gradient[at];
    }
    expect((loss() - before) / predicted).toBeCloseTo(1, 3);
  });
  expect(withBlockers).toBeGreaterThan(10);
});
