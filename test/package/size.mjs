// Bundles the main entry for a browser, as a user would, and checks its size and what it pulls in.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const LIMIT = 15_000;

async function gzippedSize(entry) {
  const { outputFiles } = await build({
    stdin: { contents: `export * from '${entry}';`, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length;
}

/** Every source file that an entry loads before any tree shaking, from the path comments in dist. */
async function loadedSources(file) {
  const { metafile } = await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    metafile: true,
    packages: 'external',
    ignoreAnnotations: true,
  });
  return Object.keys(metafile.inputs).flatMap(
    (input) => readFileSync(input, 'utf8').match(/(?<=^\/\/ )src\/.+/gm) ?? [],
  );
}

for (const entry of ['royal-rendezvous', 'royal-rendezvous/solver', 'royal-rendezvous/bots']) {
  const bytes = await gzippedSize(entry);
  console.log(`${entry}: ${bytes} bytes, minified and gzipped`);
  if (entry === 'royal-rendezvous') assert.ok(bytes <= LIMIT, `the main entry is over ${LIMIT} bytes`);
}

for (const file of ['dist/index.js', 'dist/index.cjs']) {
  const sources = await loadedSources(file);
  assert.ok(sources.includes('src/game/apply.ts'), `cannot tell what ${file} loads`);
  assert.deepEqual(
    sources.filter((source) => /^src\/(search|solver|network|bots|coach|arena|simulator|cli)\//.test(source)),
    [],
  );
}
