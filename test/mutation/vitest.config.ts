// The tests that try each part's mutants. They run on the source, even where they import the package by its name.
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { part } from './parts.mjs';

export default defineConfig({
  resolve: {
    alias: [
      { find: /^royal-rendezvous$/, replacement: resolve('src/index.ts') },
      { find: /^royal-rendezvous\/(\w+)$/, replacement: resolve('src/$1.ts') },
    ],
  },
  test: {
    include: part.tests,
    // These try the manual's code, and not the source.
    exclude: ['test/table/front-ends.test.ts', 'test/game/in-step.test.ts'],
    tags: [{ name: 'long' }],
    env: { PROPERTY_SCALE: '0.05' },
    testTimeout: 600_000,
  },
});
