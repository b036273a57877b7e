import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

// A Markdown formatter can turn the front matter into a heading, which would stop a release.
test('every changeset opens with the package and its bump', () => {
  const frontMatter = /^---\r?\n(['"])royal-rendezvous\1: (major|minor|patch)\r?\n---\r?\n/;
  const broken = readdirSync('.changeset').filter(
    (name) => name.endsWith('.md') && !frontMatter.test(readFileSync(`.changeset/${name}`, 'utf8')),
  );
  expect(broken).toEqual([]);
});

function repositoryFor(origin) {
  const cwd = mkdtempSync(join(tmpdir(), 'origin-'));
  spawnSync('git', ['init'], { cwd });
  if (origin) spawnSync('git', ['remote', 'add', 'origin', origin], { cwd });
  const result = spawnSync(process.execPath, [resolve('.ci/repository.mjs')], { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  return result;
}
const hasGit = spawnSync('git', ['--version']).status === 0;

test
  .runIf(hasGit)
  .each([
    'https://example.com/team/game.git',
    'https://me:secret@example.com/team/game.git',
    'git@example.com:team/game.git',
    'ssh://git@example.com:2222/team/game.git',
  ])('a release takes its public address from the origin %s', (origin) => {
  expect(repositoryFor(origin).stdout).toBe('git+https://example.com/team/game.git\n');
});

test.runIf(hasGit).each([
  ['', 'no remote named origin'],
  ['/a/folder', 'not on a server'],
  ['file:///a/folder', 'not on a server'],
])('a release stops if the origin is "%s"', (origin, words) => {
  expect(repositoryFor(origin)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});
