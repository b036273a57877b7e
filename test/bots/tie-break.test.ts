import { createGame, playerView } from 'royal-rendezvous';
import { expect, test, vi } from 'vitest';
import { Advisor } from '../../src/bots/advisor.js';
import { packTable } from '../../src/game/packed-table.js';
import { playOut } from '../support/games.js';

test('a near tie, and only that, goes to the plan that does better after the deal', () => {
  const advisor = new Advisor();
  const lookaheadChance = vi.spyOn(advisor, 'lookaheadChance');
  const views = playOut(createGame({ seed: 1, reserveCount: 12 }))
    .slice(0, 90)
    .map(playerView);
  let ties = 0;
  for (const view of views) {
    const [withBest, withOther] = [1, -1].map((sign) => {
      lookaheadChance.mockClear().mockImplementation((plan) => (plan === advisor.planner.best ? sign : 0));
      return JSON.stringify(advisor.act(packTable(view)));
    });
    const isTie = lookaheadChance.mock.calls.length > 0;
    expect(withBest !== withOther).toBe(isTie);
    ties += Number(isTie);
  }
  expect(ties).toBeGreaterThan(0);
  expect(ties).toBeLessThan(views.length / 2);
});
