// The tests of each part, quickest first, since a mutant's run stops at the first failure.
import { runFiles } from './harness.js';

const ENGINE = [
  () => import('../input.test.js'),
  () => import('../rules/rows.test.js'),
  () => import('../cards/words.test.js'),
  () => import('../game/shapes.test.js'),
  () => import('../game/damage.test.js'),
  () => import('../game/refusals.test.js'),
  () => import('../table/drawing.test.js'),
  () => import('../table/helpers.test.js'),
  () => import('../cards/deals.test.js'),
  () => import('../saves/notation.test.js'),
  () => import('../table/data.test.js'),
  () => import('../saves/parsers.test.js'),
  () => import('../game/reserves.test.js'),
  () => import('../game/positions.test.js'),
  () => import('../game/client.test.js'),
  () => import('../game/events.test.js'),
  () => import('../table/chat.test.js'),
  () => import('../table/grammar.test.js'),
  () => import('../table/replies.test.js'),
  () => import('../game/fingerprint.test.js'),
  () => import('../game/batches.test.js'),
  () => import('../saves/pasted.test.js'),
  () => import('../saves/validate.test.js'),
  () => import('../saves/saves.test.js'),
  () => import('../game/history.test.js'),
  () => import('../cards/text.test.js'),
  () => import('../game/rules.test.js'),
  () => import('../saves/share.test.js'),
  () => import('../game/views.test.js'),
  () => import('../translation.test.js'),
  () => import('../game/frameworks.test.js'),
  () => import('../game/laws.test.js'),
  () => import('../game/properties.test.js'),
];
const SEARCH = [
  () => import('../solver/planner.test.js'),
  () => import('../solver/clauses.test.js'),
  () => import('../solver/work.test.js'),
  () => import('../solver/learning.test.js'),
  () => import('../solver/exactness.test.js'),
  () => import('../solver/brute-force.test.js'),
];

if (process.env.PART === 'search') await runFiles(() => import('../../src/solver.js'), SEARCH);
else await runFiles(() => import('../../src/index.js'), ENGINE);
