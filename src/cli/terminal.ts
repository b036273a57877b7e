import { formatTable, type GameState } from '../index.js';

const BAR_WIDTH = 30;
const BAR_MS = 200;
const ERASE_LINE = '\r\x1b[K';
const SYMBOLS: Readonly<Record<string, string>> = { C: '♣', S: '♠', H: '♥', D: '♦' };

/** Escapes control characters, so that text from a user, a file or a bot cannot send commands to the terminal. */
function escapeControls(text: string): string {
  return text.replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, (char) => `\\u{${char.charCodeAt(0).toString(16)}}`);
}

export function print(text: string): void {
  process.stdout.write(`${escapeControls(text)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${escapeControls(text)}\n`);
}

export function printJson(value: unknown): void {
  const escapeChar = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}]/gu, escapeChar));
}

/** Whether a stream is a terminal that supports escape sequences. */
export function isScreen(stream: NodeJS.WriteStream): boolean {
  return Boolean(stream.isTTY) && process.env.TERM !== 'dumb';
}

export function clearScreen(): void {
  if (isScreen(process.stdout)) process.stdout.write('\x1b[H\x1b[2J');
}

/** Redraws a progress bar on standard error, if that is a terminal, until the returned function is called. */
export function showProgress(done: () => number, count: number): () => void {
  if (!isScreen(process.stderr)) return () => {};
  const timer = setInterval(() => {
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done()) / count)).padEnd(BAR_WIDTH, '-');
    process.stderr.write(`\r[${bar}] ${done()} of ${count}`);
  }, BAR_MS);
  return () => {
    clearInterval(timer);
    process.stderr.write(ERASE_LINE);
  };
}

export function printTable(game: GameState): void {
  // ANSI colours: 31 is red text, 30 is black text, and 107 is a white background.
  const paint = (_: string, rank: string, suit: string): string =>
    `\x1b[${'HD'.includes(suit) ? 31 : 30};107m ${rank}${SYMBOLS[suit]} \x1b[0m`;
  const table = formatTable(game);
  const hasColour = isScreen(process.stdout) && !process.env.NO_COLOR;
  process.stdout.write(`${hasColour ? table.replace(/\[(\w)([CSHD])\]/g, paint) : table}\n`);
}

/** Wraps text at 80 columns, breaking at spaces. */
export function wrap(text: string): string {
  return text.replace(/(.{1,80})(?: |$)/g, '$1\n').trimEnd();
}
