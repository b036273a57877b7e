import { setTimeout as pause } from 'node:timers/promises';
import { describeEvent, type GameState, gameStatus, saveGame } from '../index.js';
import { EXIT } from './exit.js';
import { type Flags, nameGame } from './flags.js';
import { clearScreen, isScreen, print, printTable, warn } from './terminal.js';
import { BotProcess, readMoveTime } from './workers/bot-process.js';
import { describeFailure } from './workers/ended-game.js';
import { positionOf } from './workers/messages.js';

const FRAME_MS = 60;

/** What happened between two states, in words. */
export function news(before: GameState, after: GameState): string {
  return after.log.slice(before.log.length).map(describeEvent).join(' ');
}

/** Shows a bot playing: a moving table on a screen, and a list of moves anywhere else. */
export async function watch(
  start: GameState,
  bot: string,
  flags: Flags,
  keep: (game: GameState) => void,
): Promise<number> {
  const isLive = isScreen(process.stdout);
  const worker = new BotProcess({ players: [bot], moveMs: readMoveTime(flags) });
  const task = { player: 0, start: saveGame(start), actions: '', draws: 0 };
  let game = start;
  try {
    await worker.start();
    keep(game);
    while (gameStatus(game) === 'playing') {
      const { fault, shareCode } = (await worker.ask(task, true)) ?? {};
      if (fault) {
        warn(`The bot failed: ${describeFailure(fault)}\n${nameGame(game)}. Its position is ${shareCode}`);
        return EXIT.failed;
      }
      const before = game;
      game = positionOf(task);
      keep(game);
      if (isLive) {
        clearScreen();
        printTable(game);
      }
      print(news(before, game));
      if (isLive) await pause(FRAME_MS);
    }
  } finally {
    await worker.stop();
  }
  if (!isLive || game === start) printTable(game);
  print(`That was deal ${game.seed ?? 'from a save'}.`);
  return EXIT.done;
}
