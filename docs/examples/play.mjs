import { applyAction, createGame, formatTable, gameStatus, legalActions } from 'royal-rendezvous';

let game = createGame({ seed: 1 });
while (gameStatus(game) === 'playing') game = applyAction(game, legalActions(game).at(-1));
console.log(formatTable(game));
