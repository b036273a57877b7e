import assert from 'node:assert/strict';
import { createRequire } from 'node:module';

const loaders = { import: (name) => import(name), require: createRequire(import.meta.url) };

for (const [how, load] of Object.entries(loaders)) {
  const { applyAction, createGame, gameStatus, legalActions } = await load('royal-rendezvous');
  let game = createGame({ seed: 1 });
  while (gameStatus(game) === 'playing') game = applyAction(game, legalActions(game).at(-1));
  assert.equal(gameStatus(game), 'won');
  console.log(`${how} on Node ${process.version}: played a game`);
}
