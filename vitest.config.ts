import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    tags: [
      {
        name: 'long',
        description: 'Takes seconds. `npm run test:long` runs these, and `npm test` the rest.',
      },
    ],
    testTimeout: 240_000 * Number(process.env.PROPERTY_SCALE ?? 1),
    maxWorkers: availableParallelism(),
    // Vitest turns each import into a getter, which slows the searches severalfold. So tests that search much import
    // the package by its name, and Node runs the build as it is.
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
  },
});
