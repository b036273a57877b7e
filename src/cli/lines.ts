import { openSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { ReadStream } from 'node:tty';
import { EXIT, failUsage } from './exit.js';
import { isScreen } from './terminal.js';

/**
 * The path of the terminal device. On Windows it needs the `\\.\` prefix, or Node would look for a file called
 * `CONIN$`.
 */
const TERMINAL = process.platform === 'win32' ? String.raw`\\.\CONIN$` : '/dev/tty';

/**
 * The stream to read moves from: standard input, or the terminal device if standard input was used up by reading the
 * game.
 */
function keyboard(): NodeJS.ReadStream | ReadStream | null {
  if (!process.stdin.readableEnded) return process.stdin;
  if (!isScreen(process.stdout)) return null;
  try {
    return new ReadStream(openSync(TERMINAL, 'r+'));
  } catch {
    return failUsage(
      'The game came through standard input, and there is no terminal to read moves from. Name a file.',
    );
  }
}

/**
 * Calls `execute` for each line that the user types, until it returns `false` or the input ends. Resolves to the exit
 * code. Lines are handled synchronously, so any that were typed before a Ctrl-C or Ctrl-D still take effect.
 */
export function readLines(execute: (line: string) => boolean): Promise<number> {
  const input = keyboard();
  if (!input) return Promise.resolve(EXIT.done);
  return new Promise((resolve) => {
    const lines = createInterface({ input, output: process.stdout });
    let isOpen = true;
    const end = (exitCode: number): void => {
      if (!isOpen) return;
      isOpen = false;
      lines.close();
      input.destroy();
      resolve(exitCode);
    };
    const ask = (): void => {
      if (isOpen && input.isTTY) lines.prompt(true);
    };
    lines.on('line', (line) => (isOpen && execute(line.trim()) ? ask() : end(EXIT.done)));
    lines.on('close', () => end(EXIT.done));
    lines.on('SIGINT', () => end(EXIT.interrupted));
    // After Ctrl-Z and `fg`, readline stays paused until it prompts again, so prompt now.
    lines.on('SIGCONT', ask);
    process.stdout.on('error', () => end(EXIT.done));
    ask();
  });
}
