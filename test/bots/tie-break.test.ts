import { expect, test } from 'vitest';
import { Advisor } from '../../src/bots/advisor.js';
import { breakTie } from '../../src/bots/tie-break.js';
import { meanAfterDeal } from '../../src/bots/unseen.js';
import { createGame, playerView } from '../../src/index.js';
import { playOut } from '../support/games.js';

test('only a near tie is overruled, and only for a plan that does better after the deal', () => {
  const advisor = new Advisor();
  const { board, planner, narrowPlanner } = advisor;
  const chanceAfter = (plan) => {
    const mark = board.mark();
    planner.approach(plan);
    const chance = meanAfterDeal(board, () => advisor.estimate(narrowPlanner));
    board.rewind(mark);
    return chance;
  };
  const states = [1, 2, 3, 4, 5, 6].flatMap((seed) => playOut(createGame({ seed, reserveCount: 12 })));
  let overruled = 0;
  for (const state of states.filter(({ stock }) => stock.length > 4)) {
    board.load(playerView(state));
    planner.makePlans();
    const { best, values } = planner;
    const plan = breakTie(planner, (each) => advisor.outlook(planner, each));
    if (plan === best) continue;
    overruled++;
    expect(values[best] - values[plan]).toBeLessThan(0.15);
    expect(chanceAfter(plan)).toBeGreaterThan(chanceAfter(best));
  }
  expect(overruled).toBeGreaterThan(0);
});
