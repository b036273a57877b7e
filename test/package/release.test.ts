import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';

// A Markdown formatter can turn the front matter into a heading, which would stop a release.
test('every changeset opens with the package and its bump', () => {
  const frontMatter = /^---\r?\n(['"])royal-rendezvous\1: (major|minor|patch)\r?\n---\r?\n/;
  const broken = readdirSync('.changeset').filter(
    (name) => name.endsWith('.md') && !frontMatter.test(readFileSync(`.changeset/${name}`, 'utf8')),
  );
  expect(broken).toEqual([]);
});

/** Starts a release of a package whose tests fail, so it gets no further than those. */
function release(fields) {
  const cwd = mkdtempSync(join(tmpdir(), 'release-'));
  const manifest = join(cwd, 'package.json');
  cpSync('.ci/release', join(cwd, '.ci/release'));
  writeFileSync(manifest, JSON.stringify({ ...fields, scripts: { test: 'echo tested && exit 1' } }));
  writeFileSync(join(cwd, '.gitignore'), '*');
  spawnSync('git', ['init'], { cwd });
  spawnSync('git', ['remote', 'add', 'origin', 'git@work-alias:team/game.git'], { cwd });
  const { stdout, stderr } = spawnSync('bash', ['.ci/release'], { cwd, encoding: 'utf8' });
  const { repository } = JSON.parse(readFileSync(manifest, 'utf8'));
  rmSync(cwd, { recursive: true });
  return { stdout, stderr, repository };
}
const hasTools = spawnSync('bash', ['-c', 'git --version']).status === 0;

test.runIf(hasTools)('a release asks for the public repository, and guesses none', () => {
  expect(release({})).toEqual({ stdout: '', stderr: expect.stringContaining('npm pkg set repository') });
  const repository = 'git+https://example.com/team/game.git';
  expect(release({ repository })).toMatchObject({ stdout: expect.stringContaining('tested'), repository });
});
