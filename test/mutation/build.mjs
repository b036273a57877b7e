// Bundles the suite inside Stryker's sandbox: first to note which tests reach each mutant, and then to run fast.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

/**
 * Stryker's hooks are slow, and a command runner never reads their coverage. Each becomes a comparison with
 * `ACTIVE_MUTANT`, which `run.sh` defines, so that esbuild drops every mutant but the one that is tried.
 */
function lighten(source, isNoting) {
  return source
    .replace(/(?<!function )stryCov_9fa48(\((?:"\d+",?\s*)+\))/g, (_, list) =>
      isNoting ? `(${list.replace(/"(\d+)"/g, 'noteReach($1)')})` : '0',
    )
    .replace(/stryMutAct_9fa48\("(\d+)"\)/g, isNoting ? 'false' : '(ACTIVE_MUTANT === $1)');
}

async function bundle(isNoting) {
  await build({
    entryPoints: ['test/mutation/suite.ts'],
    outdir: 'test/built',
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    minifySyntax: isNoting,
    platform: 'node',
    format: 'esm',
    external: ['vue'],
    alias: { vitest: './test/mutation/harness.ts' },
    plugins: [
      {
        name: 'lighten',
        setup: ({ onLoad }) =>
          onLoad({ filter: /src.*\.ts$/ }, ({ path }) => ({
            contents: lighten(readFileSync(path, 'utf8'), isNoting),
            loader: 'ts',
          })),
      },
    ],
  });
}

rmSync('test/built', { recursive: true, force: true });
await bundle(true);
execFileSync(process.execPath, ['test/built/suite.js'], {
  env: { ...process.env, NOTE_REACH: '1', PROPERTY_SCALE: '0.1' },
});
for (const file of readdirSync('test/built').filter((name) => name.endsWith('.js')))
  rmSync(`test/built/${file}`);
await bundle(false);
