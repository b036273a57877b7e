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

/** Matches the suffix of our temporary files. The number in it is the id of the process that wrote the file. */
const TEMPORARY = /\.rr-\d+\.tmp$/;
const PERMISSION_BITS = 0o7777;

/** Deletes any temporary files that were left next to `file` by a process that was killed while saving it. */
export function clearLeftovers(file: string): void {
  const isOurs = (name: string): boolean =>
    TEMPORARY.test(name) && name.replace(TEMPORARY, '') === basename(file);
  for (const name of readdirSync(dirname(file)).filter(isOurs))
    rmSync(join(dirname(file), name), { force: true });
}

/**
 * Calls `change`, which sets a file's owner or permissions. If the system forbids or does not support that change, the
 * error is ignored, so that the file is still saved.
 */
function ifAllowed(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!/^E(PERM|INVAL|NOTSUP|NOSYS)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/**
 * Replaces a file atomically, by writing a temporary file and renaming it. After a crash, the file is either all old or
 * all new.
 */
export function replaceFile(file: string, bytes: Buffer): void {
  const temporary = `${file}.rr-${process.pid}.tmp`;
  const old = statSync(file, { throwIfNoEntry: false });
  const descriptor = openSync(temporary, 'wx', old?.mode);
  try {
    try {
      // Use `writeFileSync`, which writes everything or throws. A single `write` could stop partway, as on a full disk.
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
