// Bundles the suite inside Stryker's sandbox.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

/** Stryker's hooks count coverage, which a command runner never reads. A plain comparison is far faster. */
function lighten(source) {
  const body = source
    .replace(/stryCov_9fa48\((?:"\d+",?\s*)+\)/g, '0')
    .replace(/stryMutAct_9fa48\("(\d+)"\)/g, '(ACTIVE_MUTANT === $1)');
  return `const ACTIVE_MUTANT = Number.parseInt(process.env.__STRYKER_ACTIVE_MUTANT__ ?? '-1');\n${body}`;
}

await build({
  entryPoints: ['test/mutation/suite.ts'],
  outdir: 'test/built',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  external: ['vue'],
  alias: { vitest: './test/mutation/harness.ts' },
  plugins: [
    {
      name: 'lighten',
      setup: ({ onLoad }) =>
        onLoad({ filter: /src.*\.ts$/ }, ({ path }) => ({
          contents: lighten(readFileSync(path, 'utf8')),
          loader: 'ts',
        })),
    },
  ],
});
