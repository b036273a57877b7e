// Games and stores to open the page with.
import {
  applyAction,
  createGame,
  deal,
  gameStatus,
  legalActions,
  parseActions,
  saveGame,
} from 'royal-rendezvous';
import { solve } from 'royal-rendezvous/solver';

export const KEY = 'royal-rendezvous.games';
export const start = createGame({ seed: 1 });
export const after = (moves, game = start) => parseActions(moves).reduce(applyAction, game);
export const winningLine = solve(start).actions;
/** Deal 1 after this many moves of a win, or with this many left if the count is negative. */
export const partWay = (count) => winningLine.slice(0, count).reduce(applyAction, start);

/** A game with 10 reserves, in which the first playable card is always played. */
export function lose(seed) {
  let game = createGame({ seed, reserveCount: 10 });
  while (gameStatus(game) === 'playing')
    game = applyAction(game, legalActions(game).find(({ from }) => from) ?? deal());
  return game;
}

export const storeOf = (games, settings) => ({
  [KEY]: JSON.stringify({
    version: 1,
    games: games.map((game, at) => ({ id: `test-${at}`, origin: { kind: 'Any' }, save: saveGame(game) })),
    current: 'test-0',
    hasSeenTour: true,
    ...settings,
  }),
});
