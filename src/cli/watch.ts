import { setTimeout as pause } from 'node:timers/promises';
import {
  applyAction,
  describeEvent,
  formatShareCode,
  type GameState,
  gameStatus,
  parseActions,
  saveGame,
} from '../index.js';
import type { BotThread } from './bot-thread.js';
import { EXIT } from './exit.js';
import { nameGame } from './flags.js';
import { clearScreen, isScreen, print, printTable, warn } from './terminal.js';

const FRAME_MS = 60;

/** What happened between two states, in words. */
export function news(before: GameState, after: GameState): string {
  return after.log.slice(before.log.length).map(describeEvent).join(' ');
}

/** Shows a bot playing: a moving table on a screen, and a list of moves anywhere else. */
export async function watch(
  start: GameState,
  thread: BotThread,
  keep: (game: GameState) => void,
): Promise<number> {
  const isLive = isScreen(process.stdout);
  let game = start;
  while (gameStatus(game) === 'playing') {
    const before = game;
    const answer = await thread.ask({ save: saveGame(game) });
    if ('failure' in answer) {
      warn(`The bot failed: ${answer.failure}\n${nameGame(game)}. Its position is ${formatShareCode(game)}`);
      return EXIT.failed;
    }
    if ('move' in answer) game = parseActions(answer.move).reduce(applyAction, game);
    keep(game);
    if (isLive) {
      clearScreen();
      printTable(game);
    }
    print(news(before, game));
    if (isLive) await pause(FRAME_MS);
  }
  if (!isLive || game === start) printTable(game);
  print(`That was deal ${game.seed ?? 'from a save'}.`);
  return EXIT.done;
}
