import { formatActions, loadGame, playedActions } from '../index.js';
import { EXIT } from './exit.js';
import { readText } from './files.js';
import { print, printTable, wrap } from './terminal.js';

export async function replayCommand([file]: string[]): Promise<number> {
  const game = loadGame(await readText(file));
  const actions = playedActions(game);
  print(
    `${game.seed ? `Deal ${game.seed}` : 'Custom deal'}. Actions played: ${actions.length}, undone: ${game.redoList.length}.`,
  );
  print(`${wrap(formatActions(actions))}\n`);
  printTable(game);
  return EXIT.done;
}
