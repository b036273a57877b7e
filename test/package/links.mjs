// Checks every link of the manual within the unpacked package: its file must be there, and its heading too.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const root = process.argv[2];
const files = readdirSync(root, { recursive: true });
const prose = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** Headings, and the anchors that the API reference sets by hand. */
function anchorsOf(page) {
  const text = prose(page);
  const slugs = [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
  return [...slugs, ...[...text.matchAll(/<a id="([^"]+)"/g)].map(([, id]) => id)];
}

const links = files
  .filter((file) => file.endsWith('.md'))
  .flatMap((file) =>
    [...prose(join(root, file)).matchAll(/\]\(([^)]+)\)/g)].map(([, link]) => ({ file, link })),
  );
const dead = links.filter(({ file, link }) => {
  if (link.startsWith('https://')) return false;
  const [path, anchor] = link.split('#');
  const target = path ? join(root, dirname(file), path) : join(root, file);
  return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
});
assert.ok(links.length > 40);
assert.deepEqual(dead, []);
assert.deepEqual(
  files.filter((file) => /node_modules|package-lock|__pycache__|api-report/.test(file)),
  [],
);
console.log(`${links.length} links of the manual lead somewhere in the package`);
