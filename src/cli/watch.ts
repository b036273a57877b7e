import { setTimeout as pause } from 'node:timers/promises';
import { applyAction, describeEvent, formatShareCode, type GameState, parseActions } from '../index.js';
import { EXIT } from './exit.js';
import { type Flags, nameGame, readMoveTime } from './flags.js';
import { clearScreen, isScreen, print, printTable, warn } from './terminal.js';
import { BotProcess } from './workers/bot-process.js';
import { describeFailure } from './workers/game-record.js';

const FRAME_MS = 60;

/** Describes in English the events that happened between two states. */
export function describeChange(before: GameState, after: GameState): string {
  return after.log.slice(before.log.length).map(describeEvent).join(' ');
}

/**
 * Lets a bot play a game and shows its moves. On a terminal it redraws the table, and otherwise it prints one line for
 * each move.
 */
export async function watch(
  start: GameState,
  bot: string,
  flags: Flags,
  keep: (game: GameState) => void,
): Promise<number> {
  const isLive = isScreen(process.stdout);
  const worker = new BotProcess({ players: [bot], moveMs: readMoveTime(flags) });
  let game = start;
  const showMove = async (action: string): Promise<void> => {
    const before = game;
    game = applyAction(game, parseActions(action)[0]);
    keep(game);
    if (isLive) {
      clearScreen();
      printTable(game);
    }
    print(describeChange(before, game));
    if (isLive) await pause(FRAME_MS);
  };
  try {
    await worker.start();
    keep(game);
    const result = await worker.play({ player: 0, shareCode: formatShareCode(start) }, showMove);
    const failure = 'outcome' in result ? result.fault : result;
    if (failure) {
      warn(
        `The bot failed: ${describeFailure(failure)}\n${nameGame(game)}. Its position is ${formatShareCode(game)}`,
      );
      return EXIT.failed;
    }
  } finally {
    await worker.stop();
  }
  if (!isLive || game === start) printTable(game);
  print(`That was deal ${game.seed ?? 'from a save'}.`);
  return EXIT.done;
}
