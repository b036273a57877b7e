import { setTimeout as pause } from 'node:timers/promises';
import type { Bot } from '../bots/index.js';
import {
  applyAction,
  describeEvent,
  type GameState,
  gameStatus,
  playerView,
  seededRandom,
} from '../index.js';
import { EXIT } from './exit.js';
import { clearScreen, isScreen, print, printTable, warn } from './terminal.js';

const FRAME_MS = 60;

/** What happened between two states, in words. */
export function news(before: GameState, after: GameState): string {
  return after.log.slice(before.log.length).map(describeEvent).join(' ');
}

/** Shows a bot playing: a moving table on a screen, and a list of moves anywhere else. */
export async function watch(start: GameState, bot: Bot, keep: (game: GameState) => void): Promise<number> {
  // The arena's numbers for this deal, so that a game from `simulate` plays the same here.
  const random = seededRandom(start.seed ?? 0);
  const isLive = isScreen(process.stdout);
  let game = start;
  while (gameStatus(game) === 'playing') {
    const before = game;
    try {
      game = applyAction(game, bot(playerView(game), random));
    } catch (error) {
      warn(`The bot failed: ${(error as Error | null)?.message ?? error}`);
      return EXIT.failed;
    }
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
