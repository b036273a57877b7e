import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** The folders that each folder builds on. It may also import whatever they may. */
const BUILDS_ON = {
  base: [],
  cards: ['base'],
  rules: ['cards'],
  game: ['rules'],
  table: ['game'],
  moves: ['table'],
  saves: ['game'],
  simulator: ['game'],
  search: ['game'],
  solver: ['search'],
  'neural-network': ['search'],
  bots: ['neural-network', 'simulator'],
  coach: ['bots', 'table'],
  arena: ['saves'],
};
const below = (name) => (BUILDS_ON[name] ?? []).flatMap((next) => [next, ...below(next)]);
const ENTRIES = ['index.ts', 'solver.ts', 'bots.ts'];

const files = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replaceAll('\\', '/'));
/** Types count too, and so do imports that are written as calls. */
function importsOf(file) {
  const paths = readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import ?\(?)'(\..+)\.js'/g);
  return [...paths].map(([, path]) => `${posix.join(posix.dirname(file), path)}.ts`);
}
const imports = Object.fromEntries(files.map((file) => [file, importsOf(file)]));
const folder = (file) => file.split('/')[0];

function mayImport(file, target) {
  if (folder(file) === 'cli')
    return (
      ['cli', 'base'].includes(folder(target)) ||
      [
        ...ENTRIES,
        'arena/async-runner.ts',
        'arena/play-game.ts',
        'arena/schedule.ts',
        'arena/scoreboard.ts',
        'coach/chance.ts',
        'cards/seed.ts',
        'rules/counts.ts',
        'arena/game-report.ts',
      ].includes(target)
    );
  if (file === 'classic-script.ts') return ENTRIES.includes(target);
  if (ENTRIES.includes(file)) return folder(target) !== 'cli';
  return [folder(file), ...below(folder(file))].includes(folder(target));
}

test('imports point one way, and the command reaches the engine only through the public entries', () => {
  const edges = files.flatMap((file) => imports[file].map((target) => [file, target]));
  expect(edges.length).toBeGreaterThan(100);
  expect(edges.filter(([file, target]) => !mayImport(file, target))).toEqual([]);
});

test('the top of src holds only entries', () => {
  expect(files.filter((file) => !file.includes('/')).sort()).toEqual([
    'bots.ts',
    'classic-script.ts',
    'index.ts',
    'solver.ts',
  ]);
});
