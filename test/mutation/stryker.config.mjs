// `npm run mutate` changes the engine, and `PART=search npm run mutate` the searches.
const FOLDERS = {
  engine: ['src/{cards,rules,game,table,saves}/**', 'src/base/{errors,input}.ts'],
  search: ['src/search/**'],
};

export default {
  testRunner: 'command',
  buildCommand: 'node test/mutation/build.mjs',
  // A mutant that loops is stopped by its processor time, so that a busy machine kills none by mistake.
  commandRunner: {
    command: `ulimit -t ${process.env.PART === 'search' ? 12 : 60}; PROPERTY_SCALE=0.1 node test/built/suite.js`,
  },
  timeoutMS: 300_000,
  mutate: FOLDERS[process.env.PART ?? 'engine'],
  ignorePatterns: ['docs', 'dist', 'test/bench', 'tsconfig.json'],
  concurrency: 1,
  reporters: ['clear-text', 'progress-append-only', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 95, low: 85, break: 85 },
};
