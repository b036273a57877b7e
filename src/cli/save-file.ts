import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { formatShareCode, type GameState, saveGame } from '../index.js';
import { failUsage } from './exit.js';
import { failFile, MAX_BYTES } from './files.js';
import { clearLeftovers, replaceFile } from './replace-file.js';

const ANY_WRITE_PERMISSION = 0o222;

/** Resolves the symbolic links in a path. Unlike `realpath`, it also follows a link whose target does not exist yet. */
function target(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  const folder = realpathSync(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? target(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/**
 * Throws unless `file` is a writable, regular file. A save renames a temporary file over `file`, and the system allows
 * that even if `file` is read-only. So the permissions must be checked here.
 */
function checkWritable(file: string): void {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error('it is not a plain file');
  if (!(stats.mode & ANY_WRITE_PERMISSION)) throw new Error('it is read-only');
  accessSync(file, constants.W_OK);
}

/** Splits a text into lower-case words and symbols, ignoring white space and JSON punctuation. */
function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+|[^\s{}:,"“”]/gu) ?? [];
}

/**
 * Whether a file's text holds nothing but this game's save, so that overwriting the file would lose no notes or other
 * data.
 */
export function holdsOnly(text: string, game: GameState): boolean {
  const kept = wordsOf(`${saveGame(game)} reserveCount ${game.reserves.length}`);
  return wordsOf(text).every((word) => kept.includes(word) && kept.splice(kept.indexOf(word), 1));
}

/**
 * The file in which a game is saved after each move. It refuses to overwrite a change that another program has made.
 */
export class SaveFile {
  /** The file's contents when we last read or wrote it, or `null` if it did not exist. */
  private known: Buffer | null;

  constructor(readonly path: string) {
    const namesFolder = /(^|[\\/])\.{0,2}$/.test(path);
    if (path === '-' || namesFolder) failUsage(`Cannot save to "${path}". Name a file.`);
    try {
      if (existsSync(path)) checkWritable(path);
      this.known = this.contents();
    } catch (error) {
      failFile('write', path, error);
    }
  }

  /** Saves the game atomically. The file keeps its mode and owner, and a symbolic link to it still works. */
  write(game: GameState): void {
    const bytes = Buffer.from(`${saveGame(game)}\n`);
    try {
      const [file, present] = [target(this.path), this.contents()];
      if (present && !this.known?.equals(present)) {
        throw new Error(
          `another program has changed it, so it is left alone.\nYour game is ${formatShareCode(game)}\nType "save FILE" to keep it elsewhere`,
        );
      }
      if (present) checkWritable(file);
      clearLeftovers(file);
      if (!present?.equals(bytes)) replaceFile(file, bytes);
      this.known = bytes;
    } catch (error) {
      failFile('write', this.path, error);
    }
  }

  private contents(): Buffer | null {
    if (!existsSync(this.path)) return null;
    if (statSync(this.path).size > MAX_BYTES)
      throw new Error('it is over the limit of 1 MB, so it is not a save');
    return readFileSync(this.path);
  }
}
