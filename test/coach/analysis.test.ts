import { expect, test } from 'vitest';
import { runWork } from '../../src/base/work.js';
import { Analysis } from '../../src/coach/analysis.js';
import { applyAction, createGame, legalActions, parseActions, playerView } from '../../src/index.js';

const viewOf = (seed) => playerView(parseActions('d d d').reduce(applyAction, createGame({ seed })));

function* chancesOf(analysis, actions) {
  const chances = [];
  for (const action of actions) chances.push(yield* analysis.chanceOf(action));
  return chances;
}

test('an analysis gives the same answers in any order, and with another at work meanwhile', () => {
  const view = viewOf(1);
  const actions = legalActions(view);
  const forwards = runWork(Analysis.of(view, (analysis) => chancesOf(analysis, actions)));
  const backwards = runWork(
    Analysis.of(view, function* (analysis) {
      yield* Analysis.of(viewOf(2), (other) => other.roughChanceOf(other.best));
      return yield* chancesOf(analysis, actions.toReversed());
    }),
  );
  expect(backwards.toReversed()).toEqual(forwards);
  expect(new Set(forwards).size).toBeGreaterThan(1);
});
