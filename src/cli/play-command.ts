import { existsSync } from 'node:fs';
import {
  canUndo,
  createGame,
  formatShareCode,
  type GameState,
  gameStatus,
  loadGame,
  saveGame,
} from '../index.js';
import { failUsage, isUserError } from './exit.js';
import { readText } from './files.js';
import { type Flags, readVariantFlags } from './flags.js';
import { readLines } from './lines.js';
import { fitsFlags, isDealNumber, openGame } from './open-game.js';
import { KEYS, respond } from './prompt.js';
import { holdsOnly, SaveFile } from './save-file.js';
import { clearScreen, print, printTable, warn, wrap } from './terminal.js';
import { watch } from './watch.js';

/**
 * Chooses the game to play. If the `--save` file exists, this resumes it, and throws if the user also named a different
 * game.
 */
async function open(operand: string | undefined, flags: Flags, savedText: string | null): Promise<GameState> {
  const asked = operand === undefined ? null : await openGame(operand, flags);
  if (savedText === null) return asked ?? createGame(readVariantFlags(flags));
  const saved = loadGame(savedText);
  const isAsked =
    !asked || (isDealNumber(operand ?? '') ? asked.seed === saved.seed : saveGame(asked) === saveGame(saved));
  if (isAsked && fitsFlags(saved, flags)) return saved;
  return failUsage(
    `${flags.save} holds another game. Resume it with no game, --rules or --reserves, or save elsewhere.`,
  );
}

function show(game: GameState, message: string): void {
  clearScreen();
  print(`Royal Rendezvous${game.seed ? `, deal ${game.seed}` : ''}. Type ? for the keys.\n`);
  printTable(game);
  print(`\n${message.split('\n').map(wrap).join('\n')}`);
}

export async function playCommand([operand]: string[], flags: Flags): Promise<number> {
  let file = flags.save === undefined ? null : new SaveFile(flags.save);
  const savedText = file && existsSync(file.path) ? await readText(file.path) : null;
  let game = await open(operand, flags, savedText);
  const isLeftAlone = savedText !== null && !holdsOnly(savedText, game);
  const note = `${flags.save} holds more than the game, so it is left alone, and moves are not saved there.`;
  if (isLeftAlone) file = null;
  if (flags.bot !== undefined) {
    const exitCode = await watch(game, flags.bot, flags, (next) => file?.write(next));
    if (isLeftAlone) warn(note);
    return exitCode;
  }
  file?.write(game);
  let kept = file && game;

  const saveAs = (name: string): void => {
    if (name !== file?.path && existsSync(name)) failUsage(`${name} exists already. Choose another name.`);
    const chosen = name === file?.path ? file : new SaveFile(name);
    chosen.write(game);
    file = chosen;
    print(`Saved, and kept up to date. Resume with: royal-rendezvous play --save ${name}`);
  };

  const execute = (line: string): void => {
    const saving = /^save(?:\s+|$)["']?(.*?)["']?$/i.exec(line);
    if (saving) {
      saveAs(saving[1] || (file?.path ?? failUsage('Name a file: save FILE')));
    } else {
      const reply = respond(game, line);
      game = reply.game;
      show(game, reply.message);
      file?.write(game);
    }
    kept = file && game;
  };

  show(game, KEYS);
  if (isLeftAlone) warn(`${note} Type "save FILE" to keep them elsewhere.`);
  const exitCode = await readLines((line) => {
    if (/^(q|quit|exit)$/i.test(line)) return false;
    try {
      execute(line);
    } catch (error) {
      if (!isUserError(error)) throw error;
      warn(error.message);
    }
    return true;
  });
  if (kept !== game && canUndo(game) && (file || isLeftAlone || gameStatus(game) === 'playing')) {
    print(`\nTo go on with this game: royal-rendezvous play ${formatShareCode(game)}`);
  }
  return exitCode;
}
