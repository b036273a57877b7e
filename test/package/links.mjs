// Checks every link of the manual within the unpacked package: its file must be there, and its heading too.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const root = process.argv[2];
const files = readdirSync(root, { recursive: true });
const prose = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const links = files
  .filter((file) => file.endsWith('.md'))
  .flatMap((file) =>
    [...prose(join(root, file)).matchAll(/\]\(([^)]+)\)/g)].map(([, link]) => ({ file, link })),
  );
const dead = links.filter(({ file, link }) => {
  const [path, anchor] = link.split('#');
  const target = path ? join(root, dirname(file), path) : join(root, file);
  return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
});
assert.ok(links.length > 40);
assert.deepEqual(dead, []);
assert.deepEqual(
  files.filter((file) => /node_modules|package-lock|__pycache__|^docs.api/.test(file)),
  [],
);
console.log(`${links.length} links of the manual lead somewhere in the package`);
