// What each part of the mutation run changes, the tests that try its mutants, and the least score that passes.
const PARTS = {
  core: {
    mutate: [
      'src/rules/*.ts',
      'src/game/{actions,legality,apply,apply-events,edit,history,log}.ts',
      'src/game/validity/*.ts',
    ],
    tests: [
      'test/rules/{rules,rows,names}.test.ts',
      'test/game/{actions,rules,refusals,turns,history,damage,events,positions,reserves,shapes,admission,bad-games,client,batches,laws,properties,predictions,validate,frameworks}.test.ts',
    ],
    least: 98,
  },
  'safe-plays': {
    mutate: ['src/game/safe-plays.ts'],
    tests: ['test/game/{safe-plays,turns}.test.ts'],
    least: 90,
  },
  'last-dig': { mutate: ['src/search/last-dig.ts'], tests: ['test/search/last-dig.test.ts'], least: 90 },
  engine: {
    mutate: ['src/{cards,rules,game,table,moves,saves}/**', 'src/base/{errors,input,options}.ts'],
    tests: ['test/{base,cards,rules,game,table,moves,saves}/*.test.ts', 'test/translation.test.ts'],
    least: 85,
  },
  search: { mutate: ['src/search/**'], tests: ['test/search/**/*.test.ts'], least: 85 },
};

export const part = PARTS[process.env.PART ?? 'core'];
if (!part) throw new Error(`PART must be one of ${Object.keys(PARTS).join(', ')}.`);
