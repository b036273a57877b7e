#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { EXIT, failUsage, isUserError } from './exit.js';
import { type Flags, OPTIONS } from './flags.js';
import { playCommand } from './play-command.js';
import { replayCommand } from './replay-command.js';
import { reviewCommand } from './review-command.js';
import { serveCommand } from './serve-command.js';
import { compareCommand } from './simulate/compare-command.js';
import { mergeCommand } from './simulate/merge-command.js';
import { simulateCommand } from './simulate/simulate-command.js';
import { solveCommand } from './solve-command.js';
import { print, warn } from './terminal.js';
import { USAGE } from './usage.js';

interface Command {
  readonly run: (operands: string[], flags: Flags) => Promise<number>;
  /** The minimum and maximum number of operands, and the text that stands for them in a usage message. */
  readonly operands: readonly [number, number, string];
}

const COMMANDS = new Map<string, Command>([
  ['play', { run: playCommand, operands: [0, 1, '[GAME]'] }],
  ['solve', { run: solveCommand, operands: [1, 1, 'GAME'] }],
  ['replay', { run: replayCommand, operands: [1, 1, 'GAME'] }],
  ['review', { run: reviewCommand, operands: [1, 1, 'GAME'] }],
  ['simulate', { run: simulateCommand, operands: [0, 0, '[OPTIONS]'] }],
  ['serve', { run: serveCommand, operands: [0, 0, '[OPTIONS]'] }],
  ['compare', { run: compareCommand, operands: [2, 2, 'FILE FILE'] }],
  ['merge', { run: mergeCommand, operands: [1, Number.POSITIVE_INFINITY, 'FILE...'] }],
]);

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: OPTIONS });
  const [name, ...operands] = positionals;
  if (values.help || name === 'help') {
    print(USAGE);
    return EXIT.done;
  }
  if (values.version) {
    print(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version);
    return EXIT.done;
  }

  if (name === undefined) failUsage(`Name a command.\n\n${USAGE}`);
  const command = COMMANDS.get(name) ?? failUsage(`There is no command "${name}". See --help.`);
  const [least, most, shape] = command.operands;
  if (operands.length < least || operands.length > most)
    failUsage(`Usage: royal-rendezvous ${name} ${shape}`);
  const stray = Object.keys(values).find((flag) => !OPTIONS[flag as keyof Flags].commands.includes(name));
  if (stray) failUsage(`${name} does not take --${stray}. See --help.`);
  return command.run(operands, values);
}

// Ignore a broken pipe, which happens when a reader such as `head` stops early. Exit on any other write error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    if (stream === process.stdout) warn(`royal-rendezvous: ${error.message}`);
    process.exit(EXIT.badInput);
  });
}

try {
  process.exitCode = await main();
} catch (error) {
  if (!isUserError(error)) throw error;
  warn(`royal-rendezvous: ${error.message}`);
  process.exitCode = EXIT.badInput;
}
