import { existsSync, readFileSync } from 'node:fs';

const folder = new URL('../../../shared/reference/', import.meta.url);

/** The outside answers are not part of the project. Tests that need them are skipped without them. */
export const hasReference = existsSync(folder);

export const readReference = (name) =>
  readFileSync(new URL(name, folder), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
