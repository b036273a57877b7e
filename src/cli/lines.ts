import { openSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { ReadStream } from 'node:tty';
import { EXIT, refuse } from './exit.js';
import { isScreen } from './terminal.js';

/** On Windows, Node takes a bare `CONIN$` for a file, and raw mode needs the right to write. */
const TERMINAL = process.platform === 'win32' ? String.raw`\\.\CONIN$` : '/dev/tty';

/** Standard input, or the terminal itself if the game came through standard input. */
function keyboard(): NodeJS.ReadStream | ReadStream | null {
  if (!process.stdin.readableEnded) return process.stdin;
  if (!isScreen(process.stdout)) return null;
  try {
    return new ReadStream(openSync(TERMINAL, 'r+'));
  } catch {
    return refuse(
      'The game came through standard input, and there is no terminal to read moves from. Name a file.',
    );
  }
}

/**
 * Hands each typed line to `carryOut`, until that returns false or the input ends, and gives the exit code. A line
 * is carried out as it arrives, so that keys typed ahead of a Ctrl-C or a Ctrl-D are neither lost nor left waiting.
 */
export function readLines(carryOut: (line: string) => boolean): Promise<number> {
  const input = keyboard();
  if (!input) return Promise.resolve(EXIT.done);
  return new Promise((resolve) => {
    const lines = createInterface({ input, output: process.stdout });
    let isOpen = true;
    const finish = (exitCode: number): void => {
      if (!isOpen) return;
      isOpen = false;
      lines.close();
      input.destroy();
      resolve(exitCode);
    };
    const ask = (): void => {
      if (isOpen && input.isTTY) lines.prompt(true);
    };
    lines.on('line', (line) => (isOpen && carryOut(line.trim()) ? ask() : finish(EXIT.done)));
    lines.on('close', () => finish(EXIT.done));
    lines.on('SIGINT', () => finish(EXIT.interrupted));
    // After Ctrl-Z and fg, the input stays paused until the next prompt.
    lines.on('SIGCONT', ask);
    process.stdout.on('error', () => finish(EXIT.done));
    ask();
  });
}
