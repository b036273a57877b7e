import { part } from './parts.mjs';

export default {
  testRunner: 'vitest',
  vitest: { configFile: 'test/mutation/vitest.config.ts' },
  dryRunTimeoutMinutes: 20,
  mutate: part.mutate,
  ignorePatterns: ['docs/examples/web', 'dist', 'test/bench', 'tsconfig.json'],
  concurrency: 2,
  reporters: ['clear-text', 'progress-append-only', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: part.least, low: part.least, break: part.least },
};
