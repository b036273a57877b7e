import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { refuse } from './exit.js';

const MAX_BYTES = 1_000_000;

function cause(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Reads a file, or standard input for `-`, as UTF-8, or as the UTF-16 that Windows tools write. */
export async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new Error('it is over the limit of 1 MB');
      chunks.push(chunk);
    }
  } catch (error) {
    refuse(`Cannot read ${path}: ${cause(error)}.`);
  }
  const bytes = Buffer.concat(chunks);
  const encoding =
    bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Writes beside the file and then renames, so that a crash leaves either the old text or the new. */
export function writeAtomically(path: string, text: string): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const temporary = `${target}.${randomUUID().slice(0, 8)}.tmp`;
  try {
    writeFileSync(temporary, text, { flag: 'wx', flush: true });
    renameSync(temporary, target);
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary);
    refuse(`Cannot write ${path}: ${cause(error)}.`);
  }
}
