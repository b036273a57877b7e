// Bundles the main entry for a browser, as a user would, and checks its size and what it pulls in.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** What is imported, from where, and the most bytes that it may take, minified and gzipped. */
const BUNDLES = [
  ['{ checkAction, legalActions }', '', 5200],
  ['{ checkAction, legalActions, createGame, applyAction }', '', 15_000],
  ['*', '', 27_500],
  ['*', '/solver'],
  ['{ Simulator }', '/bots'],
  ['{ hint }', '/bots', 66_000],
  ['*', '/bots'],
];

async function bundle(names, entry) {
  const { outputFiles } = await build({
    stdin: { contents: `export ${names} from 'royal-rendezvous${entry}';`, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].text;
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

for (const [names, entry, limit = Number.POSITIVE_INFINITY] of BUNDLES) {
  const bytes = gzipSync(await bundle(names, entry), { level: 9 }).length;
  console.log(`${names} from royal-rendezvous${entry}: ${bytes} bytes`);
  if (bytes > limit) {
    console.error(`That is over the limit of ${limit}.`);
    process.exitCode = 1;
  }
}

const lineOfWeights = /^[\w+/]{100,}$/m.exec(readFileSync('src/neural-network/weights.ts', 'utf8'))[0];
assert.ok((await bundle('{ strongBot }', '/bots')).includes(lineOfWeights));
assert.ok(
  !(await bundle('{ Simulator }', '/bots')).includes(lineOfWeights),
  'Simulator brings the weights along',
);

for (const file of ['dist/index.js', 'dist/index.cjs']) {
  const sources = await loadedSources(file);
  assert.ok(sources.includes('src/game/apply.ts'), `cannot tell what ${file} loads`);
  assert.deepEqual(
    sources.filter((source) =>
      /^src\/(search|solver|neural-network|bots|coach|arena|simulator|cli)\//.test(source),
    ),
    [],
  );
}
