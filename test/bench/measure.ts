import { cpus } from 'node:os';
import { applyAction, legalActions } from 'royal-rendezvous';

export const machine = `Node ${process.version}, ${cpus()[0].model.trim()}`;

export const quantile = (values, share) =>
  Float64Array.from(values).sort()[Math.min(values.length - 1, Math.floor(values.length * share))];

/** Plays a game out at random through the immutable API, and counts the moves. */
export function enginePlayout(start, random) {
  let game = start;
  for (let count = 0; ; count++) {
    const legal = legalActions(game);
    if (legal.length === 0) return count;
    game = applyAction(game, legal[Math.floor(random() * legal.length)]);
  }
}

/**
 * Runs the contenders in turn, round after round, so that noise hits them alike. Each returns the moves
 * it made. The result is each one's median moves per second, after a round of warming up.
 */
export function race(contenders, rounds = 9) {
  const rates = contenders.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    contenders.forEach((run, index) => {
      const start = performance.now();
      const moves = run(round);
      if (round > 0) rates[index].push((moves / (performance.now() - start)) * 1000);
    });
  }
  return rates.map((list) => Math.round(quantile(list, 0.5)));
}
