// How long the asynchronous functions keep the host waiting.
import { applyAction, createGame, gameStatus, playerView } from 'royal-rendezvous';
import { greedyBot, nextRatedDealAsync, reviewGameAsync, runArenaAsync } from 'royal-rendezvous/bots';
import { findLosingActionAsync } from 'royal-rendezvous/solver';
import { machine, quantile } from './measure.js';

async function measure(name, work) {
  const gaps = [];
  let last = performance.now();
  const note = () => {
    gaps.push(performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(note, 0);
  await work();
  note();
  clearInterval(timer);
  console.log(
    `${name}: ${[0.5, 0.99, 1].map((share) => quantile(gaps, share).toFixed(0)).join(', ')} ms (median, p99, longest)`,
  );
}

const lost = [];
for (let seed = 32000; lost.length < 8; seed++) {
  let game = createGame({ seed, reserveCount: seed % 2 ? 10 : 16 });
  while (gameStatus(game) === 'playing') game = applyAction(game, greedyBot(playerView(game)));
  if (gameStatus(game) === 'lost') lost.push(game);
}
const inTurn = (call) => async () => {
  for (const game of lost) {
    await call(game);
    await new Promise((resume) => setTimeout(resume));
  }
};

console.log(machine);
await measure('reviewGameAsync', inTurn(reviewGameAsync));
await measure(
  'findLosingActionAsync',
  inTurn((game) => findLosingActionAsync(game, { maxNodes: 500_000 })),
);
await measure('nextRatedDealAsync', () =>
  nextRatedDealAsync({ difficulty: 'easy', reserveCount: 8, from: 32000 }).catch(() => {}),
);
for (const concurrency of [1, 600, 3000, 10_000]) {
  const options = { count: 1e6, concurrency, signal: AbortSignal.timeout(3000) };
  await measure(`runArenaAsync, ${concurrency} in flight`, () =>
    runArenaAsync(async (view) => greedyBot(view), options).catch(() => {}),
  );
}
