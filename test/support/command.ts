// Runs the built command, which `npm test` builds first, in a folder of its own.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const main = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
export const cwd = mkdtempSync(join(tmpdir(), 'royal-rendezvous-'));
afterAll(() => rmSync(cwd, { recursive: true }));

/** A command line is a list of words, or text with no spaces inside its words. */
const wordsOf = (line) => (Array.isArray(line) ? line : line.split(' ').filter(Boolean));

export const run = (line, input = '', env = process.env) =>
  spawnSync(process.execPath, [main, ...wordsOf(line)], {
    cwd,
    env,
    input,
    encoding: 'utf8',
  });
export const start = (line, env = process.env, options = {}) =>
  spawn(process.execPath, [main, ...wordsOf(line)], { cwd, env, ...options });
export const read = (name) => readFileSync(join(cwd, name), 'utf8');
export const write = (name, contents) => writeFileSync(join(cwd, name), contents);
