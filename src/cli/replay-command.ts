import { formatActions, playedActions } from '../index.js';
import { EXIT } from './exit.js';
import type { Flags } from './flags.js';
import { openGame } from './open-game.js';
import { print, printTable, wrap } from './terminal.js';

export async function replayCommand([operand]: string[], flags: Flags): Promise<number> {
  // If the operand is a number and also the name of a file, prefer the file.
  const game = await openGame(operand, flags, true);
  const actions = playedActions(game);
  print(
    `${game.seed ? `Deal ${game.seed}` : 'Custom deal'}. Actions played: ${actions.length}, undone: ${game.redoList.length}.`,
  );
  print(`${wrap(formatActions(actions))}\n`);
  printTable(game);
  return EXIT.done;
}
