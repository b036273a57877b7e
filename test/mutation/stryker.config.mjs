// `npm run mutate` changes the engine, and `PART=search npm run mutate` the searches.
const FOLDERS = {
  engine: ['src/{cards,rules,game,table,saves}/**', 'src/base/{errors,input}.ts'],
  search: ['src/search/**'],
};

export default {
  testRunner: 'vitest',
  vitest: { configFile: 'test/mutation/vitest.config.ts' },
  dryRunTimeoutMinutes: 20,
  mutate: FOLDERS[process.env.PART ?? 'engine'],
  ignorePatterns: ['docs/examples/web', 'dist', 'test/bench', 'tsconfig.json'],
  concurrency: 1,
  reporters: ['clear-text', 'progress-append-only', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 95, low: 85, break: 85 },
};
