import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'tsup';

// The builds run side by side into one folder, so none of them can be left to clean it.
rmSync('dist', { recursive: true, force: true });

function licenceIn(folder) {
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return readFileSync(`${folder}/${file}`, 'utf8');
}

/** The licence of each package that is inside these bundles. esbuild heads each module with its path. */
function licencesOf(...bundles) {
  const code = bundles.map((bundle) => readFileSync(bundle, 'utf8')).join('\n');
  const paths = code.matchAll(/^\/\/ (.*node_modules\/((?:@[^/]+\/)?[^/]+))\//gm);
  const notices = Array.from(paths, ([, folder, name]) => `${name}\n\n${licenceIn(folder)}`);
  return [...new Set(notices)].join('\n\n');
}

/** For pages with no bundler: Immer is inside, and nothing reads `process`. */
const selfContained = {
  outDir: 'dist/browser',
  target: 'es2022',
  platform: 'browser',
  noExternal: ['immer'],
  define: { 'process.env.NODE_ENV': '"production"' },
  minify: true,
  banner: { js: '/*! royal-rendezvous, MIT licence. It includes Immer: see immer-LICENSE.txt. */' },
};

const forBrowsers = [
  {
    ...selfContained,
    entry: { index: 'src/index.ts', solver: 'src/solver.ts', bots: 'src/bots.ts' },
    format: 'esm',
    onSuccess: async () => writeFileSync('dist/browser/immer-LICENSE.txt', licenceIn('node_modules/immer')),
  },
  {
    ...selfContained,
    entry: { 'royal-rendezvous': 'src/classic-script.ts' },
    format: 'iife',
    globalName: 'RoyalRendezvous',
  },
];

/** `FAST=1` leaves out what most tests do not need: the declarations and the builds for browsers. */
const isFast = Boolean(process.env.FAST);

export default defineConfig([
  ...(isFast ? [] : forBrowsers),
  {
    entry: {
      index: 'src/index.ts',
      solver: 'src/solver.ts',
      bots: 'src/bots.ts',
    },
    format: ['esm', 'cjs'],
    target: 'es2022',
    platform: 'neutral',
    // Without splitting, each CJS entry would carry its own copy of the engine.
    splitting: true,
    // This has Rollup write the CJS. tsup's other way turns each `?.` into a call that allocates.
    treeshake: true,
    minifySyntax: true,
    dts: !isFast && {
      // tsup sets `baseUrl`, which TypeScript 6 deprecates.
      compilerOptions: { ignoreDeprecations: '6.0' },
      // Shared types lie in files that users cannot import. This lets a project that imports only `/bots` or `/solver`
      // name them through the main entry, so that it can emit declarations.
      banner: "import type {} from 'royal-rendezvous';",
    },
  },
  {
    entry: { main: 'src/cli/main.ts', worker: 'src/cli/workers/worker.ts' },
    outDir: 'dist/cli',
    format: 'esm',
    target: 'node20',
    splitting: false,
    // The lock's library is CommonJS, and requires Node's modules.
    banner: {
      js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
    },
    // The command loads the built entries above, so it plays only through what the package exports.
    esbuildPlugins: [
      {
        name: 'built entries',
        setup(build) {
          build.onResolve({ filter: /^(\.\.\/)+(index|solver|bots)\.js$/ }, ({ path }) => ({
            path: `../${basename(path)}`,
            external: true,
          }));
          // The arena's game loop imports public functions from these files. The worker must not get a second engine.
          build.onResolve({ filter: /\/(game\/(apply|legality|view)|saves\/share)\.js$/ }, () => ({
            path: '../index.js',
            external: true,
          }));
        },
      },
    ],
    onSuccess: async () =>
      writeFileSync('dist/cli/LICENSES.txt', licencesOf('dist/cli/main.js', 'dist/cli/worker.js')),
  },
]);
