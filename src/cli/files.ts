import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { failUsage } from './exit.js';

const MEGABYTE = 1_000_000;
export const MAX_BYTES = MEGABYTE;

export function failFile(verb: 'read' | 'write', path: string, error: unknown): never {
  const { errno, message } = error as NodeJS.ErrnoException;
  failUsage(`Cannot ${verb} ${path}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`);
}

/**
 * Reads a text file, or standard input if the path is `-`. It decodes UTF-8, or UTF-16 if the file has that byte-order
 * mark.
 */
export async function readText(path: string, megabytes = 1): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > megabytes * MEGABYTE) throw new Error(`it is over the limit of ${megabytes} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    failFile('read', path, error);
  }
  return legacyHookDecode(Buffer.concat(chunks));
}

/**
 * Yields the lines of a stream. `text` is `null` for a line that is over the size limit. `isWhole` is `false` for a
 * last line that has no line break.
 */
export async function* linesOf(stream: Readable): AsyncGenerator<{ text: string | null; isWhole: boolean }> {
  let text: string | null = '';
  for await (const chunk of stream.setEncoding('utf8')) {
    for (const [at, piece] of (chunk as string).split('\n').entries()) {
      if (at > 0) {
        yield { text, isWhole: true };
        text = '';
      }
      text = text === null || text.length + piece.length > MAX_BYTES ? null : text + piece;
    }
  }
  if (text !== '') yield { text, isWhole: false };
}
