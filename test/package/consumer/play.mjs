import assert from 'node:assert/strict';
import { createRequire } from 'node:module';

const loaders = { import: (name) => import(name), require: createRequire(import.meta.url) };

for (const [how, load] of Object.entries(loaders)) {
  const { applyAction, createGame, gameStatus, isGameError, playerView } = await load('royal-rendezvous');
  const { solve } = await load('royal-rendezvous/solver');
  const { strongBot } = await load('royal-rendezvous/bots');

  const start = createGame({ seed: 1 });
  let game = start;
  while (gameStatus(game) === 'playing') game = applyAction(game, strongBot(playerView(game), Math.random));
  assert.equal(gameStatus(game), 'won');
  assert.equal(gameStatus(solve(start).actions.reduce(applyAction, start)), 'won');

  // States and errors cross between the two builds.
  for (const other of Object.values(loaders)) {
    const engine = await other('royal-rendezvous');
    assert.deepEqual(engine.restart(game), start);
    assert.throws(() => engine.applyAction(game, engine.deal()), isGameError);
  }
  console.log(`${how} on Node ${process.version}: played and solved a game`);
}
