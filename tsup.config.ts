import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', solver: 'src/solver/index.ts', bots: 'src/bots/index.ts' },
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  // Without splitting, each CJS entry would carry its own copy of the engine.
  splitting: true,
  clean: true,
  // Inlines numeric constants, which bundling would otherwise turn into variables in the hot loops.
  minifySyntax: true,
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
