import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { writeFileSync } from 'atomically';
import { formatShareCode, type GameState, saveGame } from '../index.js';
import { refuse } from './exit.js';
import { refuseFile } from './files.js';

/** A save is first written under its own name with this ending, which no other program uses. */
const TEMPORARY = /\.rr-\d+\.tmp$/;
const ANY_WRITE_PERMISSION = 0o222;

/** Where a path leads, even through a link to a file that is not there yet. A loop of links throws. */
function target(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  const folder = realpathSync(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? target(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** Renaming over a file needs no permission from it, so that has to be asked for. */
function checkWritable(file: string): void {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error('it is not a plain file');
  if (!(stats.mode & ANY_WRITE_PERMISSION)) throw new Error('it is read-only');
  accessSync(file, constants.W_OK);
}

function clearLeftovers(file: string): void {
  const isOurs = (name: string): boolean =>
    TEMPORARY.test(name) && name.replace(TEMPORARY, '') === basename(file);
  for (const name of readdirSync(dirname(file)).filter(isOurs))
    rmSync(join(dirname(file), name), { force: true });
}

/** The file that a game is kept in. It is never written over what someone else has put there. */
export class SaveFile {
  readonly path: string;
  /** The bytes that were last read or written, or `null` if there was no file. */
  private known: Buffer | null;

  constructor(path: string) {
    if (path === '-' || path === '') refuse(`A game is saved to a file, so "${path}" will not do.`);
    this.path = path;
    try {
      if (existsSync(path)) checkWritable(path);
      this.known = this.contents();
    } catch (error) {
      refuseFile('write', path, error);
    }
  }

  /** After a crash, the file holds either the old game or the new. Its mode, owner and links stay. */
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
      if (!present?.equals(bytes))
        writeFileSync(file, bytes, { tmpCreate: (name) => `${name}.rr-${process.pid}.tmp` });
      this.known = bytes;
    } catch (error) {
      refuseFile('write', this.path, error);
    }
  }

  private contents(): Buffer | null {
    return existsSync(this.path) ? readFileSync(this.path) : null;
  }
}
