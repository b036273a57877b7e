import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const LAYERS = {
  cards: [],
  game: ['cards'],
  table: ['cards', 'game'],
  saves: ['cards', 'game'],
  search: ['cards', 'game'],
  solver: ['cards', 'game', 'search'],
  bots: ['cards', 'game', 'table', 'search'],
};
const SHARED = ['errors.ts', 'input.ts', 'random.ts'];
const ENTRIES = ['index.ts', 'solver/index.ts', 'bots/index.ts'];

const files = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replaceAll('\\', '/'));
const imports = Object.fromEntries(
  files.map((file) => [
    file,
    [...readFileSync(`src/${file}`, 'utf8').matchAll(/from '(\..+)\.js'/g)].map(
      ([, path]) => `${posix.join(posix.dirname(file), path)}.ts`,
    ),
  ]),
);
const folder = (file) => file.split('/')[0];

function mayImport(file, target) {
  if (folder(file) === folder(target)) return true;
  if (folder(file) === 'cli') return ENTRIES.includes(target);
  const below = file === 'index.ts' ? ['cards', 'game', 'table', 'saves'] : (LAYERS[folder(file)] ?? []);
  return SHARED.includes(target) || below.includes(folder(target));
}

test('imports point one way, and the command uses only the public entries', () => {
  const edges = files.flatMap((file) => imports[file].map((target) => [file, target]));
  expect(edges.length).toBeGreaterThan(100);
  expect(edges.filter(([file, target]) => !mayImport(file, target))).toEqual([]);
});

test('no files import each other in a circle', () => {
  const left = new Set(files);
  for (let round = 0; round < files.length; round++) {
    for (const file of left) if (!imports[file].some((target) => left.has(target))) left.delete(file);
  }
  expect([...left]).toEqual([]);
});
