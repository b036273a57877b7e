import { defineConfig } from 'tsup';

export default defineConfig([
  {
    entry: {
      index: 'src/index.ts',
      'solver/index': 'src/solver/index.ts',
      'bots/index': 'src/bots/index.ts',
    },
    format: ['esm', 'cjs'],
    target: 'es2022',
    platform: 'neutral',
    // Without splitting, each CJS entry would carry its own copy of the engine.
    splitting: true,
    clean: ['!cli/**'],
    // Inlines numeric constants, which bundling would otherwise turn into variables in the hot loops.
    minifySyntax: true,
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  },
  {
    entry: ['src/cli/main.ts', 'src/cli/worker.ts'],
    outDir: 'dist/cli',
    format: 'esm',
    target: 'node20',
    splitting: false,
    // The command loads the built entries above, so it can use only what the package exports.
    external: [/^\.\.\//],
  },
]);
