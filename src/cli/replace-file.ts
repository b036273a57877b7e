import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** A file is first written under its own name with this ending, which no other program uses. */
const TEMPORARY = /\.rr-\d+\.tmp$/;
const PERMISSION_BITS = 0o7777;

/** Removes what a run that was killed while it wrote this file has left. */
export function clearLeftovers(file: string): void {
  const isOurs = (name: string): boolean =>
    TEMPORARY.test(name) && name.replace(TEMPORARY, '') === basename(file);
  for (const name of readdirSync(dirname(file)).filter(isOurs))
    rmSync(join(dirname(file), name), { force: true });
}

/** Only root may give a file away, and some file systems have no owners or modes. The game is saved all the same. */
function ifAllowed(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!/^E(PERM|INVAL|NOTSUP|NOSYS)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/** Afterwards the file holds all the new bytes, or, if this throws or the process is killed, all the old ones. */
export function replaceFile(file: string, bytes: Buffer): void {
  const temporary = `${file}.rr-${process.pid}.tmp`;
  const old = statSync(file, { throwIfNoEntry: false });
  const descriptor = openSync(temporary, 'wx', old?.mode);
  try {
    try {
      // One `write` may take only a part, as on a full disk. `writeFileSync` goes on until all is written, or throws.
      writeFileSync(descriptor, bytes);
      if (old) {
        ifAllowed(() => fchownSync(descriptor, old.uid, old.gid));
        ifAllowed(() => fchmodSync(descriptor, old.mode & PERMISSION_BITS));
      }
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}
