import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// A Markdown formatter can turn the front matter into a heading, which would stop a release.
test('every changeset opens with the package and its bump', () => {
  const frontMatter = /^---\r?\n(['"])royal-rendezvous\1: (major|minor|patch)\r?\n---\r?\n/;
  const broken = readdirSync('.changeset').filter(
    (name) => name.endsWith('.md') && !frontMatter.test(readFileSync(`.changeset/${name}`, 'utf8')),
  );
  expect(broken).toEqual([]);
});
