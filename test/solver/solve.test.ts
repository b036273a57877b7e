import {
  applyAction,
  createGame,
  deal,
  gameStatus,
  legalActions,
  parseShareCode,
  playedActions,
  playerView,
} from 'royal-rendezvous';
import { findLosingAction, nextWinnableDeal, solve, solveActions, solveAsync } from 'royal-rendezvous/solver';
import { expect, test } from 'vitest';
import { playOut, table, thrown } from '../support/games.js';

const easy = createGame({ seed: 1 });
const impossible = createGame({ seed: 5647 });
const hard = createGame({ seed: 637, rules: 'classic' });
const wins = (game, actions) => gameStatus(actions.reduce(applyAction, game)) === 'won';

test('decides whole deals and finished games', () => {
  expect(wins(easy, solve(easy).actions)).toBe(true);
  expect(solve(impossible).verdict).toBe('unwinnable');
  expect(solve(table({ rest: 'played' }))).toMatchObject({ verdict: 'winnable', actions: [] });
  expect(solve(table({ rules: 'classic', rest: 'waste' })).verdict).toBe('unwinnable');
});

test('a node budget is kept exactly, and gives the same result every time', () => {
  for (const maxNodes of [0, 1, 5000, 20_000, 20_001, 30_000])
    expect(solve(hard, { maxNodes })).toMatchObject({ verdict: 'unknown', nodes: maxNodes });
  expect(solve(impossible, { maxNodes: 20 }).verdict).toBe('unknown');
  expect(solve(structuredClone(easy), { maxNodes: 5000 })).toEqual(solve(easy, { maxNodes: 5000 }));
});

test('decides a deal that depth-first search cannot', () => {
  expect(solve(hard).verdict).toBe('unwinnable');
}, 60_000);

test('a time limit stops the search', () => {
  expect(solve(hard, { timeLimitMs: 0 })).toMatchObject({ verdict: 'unknown', runs: 1 });
});

test('refuses a view and bad limits', () => {
  for (const call of [solve, solveActions, findLosingAction]) {
    expect(thrown(() => call(playerView(easy))).code).toBe('invalid-state');
    for (const options of [
      null,
      { maxNodes: -1 },
      { maxNodes: 1.5 },
      { timeLimitMs: Number.NaN },
      { timeLimitMs: '5' },
    ]) {
      expect(thrown(() => call(easy, options)).code).toBe('invalid-argument');
    }
  }
});

test.each([
  '13n5b-0000010000000000000000000000000000000000000000005000000040000000000000000000000-0-SGXk',
  '10nHnA-00000200000000000030001000000000000000000000000000003000000000000000000000000000-0-QPWV',
])('decides a deep waste with no stock, where the same cards are reached by many commits: %#', (code) => {
  expect(solve(parseShareCode(code), { maxNodes: 50_000 }).verdict).toBe('unwinnable');
});

test('the async form gives the same result', async () => {
  for (const game of [easy, impossible, hard]) {
    expect(await solveAsync(game, { maxNodes: 40_000 })).toEqual(solve(game, { maxNodes: 40_000 }));
  }
});

test('the async form reports progress, lets timers run and can be aborted', async () => {
  const controller = new AbortController();
  const reports = [];
  const onProgress = ({ nodes }) => reports.push(nodes) === 2 && setTimeout(() => controller.abort('enough'));
  await expect(solveAsync(hard, { signal: controller.signal, onProgress })).rejects.toBe('enough');
  expect(reports[1]).toBeGreaterThan(reports[0]);
  await expect(solveAsync(easy, { signal: controller.signal })).rejects.toBe('enough');
});

test('nextWinnableDeal passes over a deal that cannot be won', () => {
  expect([5646, 5647].map((from) => nextWinnableDeal({ from }))).toEqual(['5646', '5648']);
  expect(nextWinnableDeal({ from: '#771', rules: 'strict' })).toBe('772');
  expect(nextWinnableDeal()).toMatch(/^\d{20}$/);
});

test('finds the action that threw the win away, where the verdicts for each action agree', () => {
  const states = playOut(easy, { care: 0 });
  const { verdict, step, action, instead } = findLosingAction(states.at(-1));
  expect(verdict).toBe('found');
  expect(action).toEqual(playedActions(states.at(-1))[step - 1]);
  expect(wins(states[step - 1], instead)).toBe(true);

  const verdicts = solveActions(states[step - 1]);
  expect(verdicts.map((entry) => entry.action)).toEqual(legalActions(states[step - 1]));
  expect(verdicts).toContainEqual(expect.objectContaining({ action, verdict: 'unwinnable' }));
  const good = verdicts.find((entry) => entry.verdict === 'winnable');
  expect(wins(states[step - 1], [good.action, ...good.actions])).toBe(true);
});

test('says so when no action is to blame', () => {
  expect(findLosingAction(easy)).toEqual({ verdict: 'still-winnable' });
  expect(findLosingAction(applyAction(impossible, deal()))).toEqual({ verdict: 'never-winnable' });
  expect(findLosingAction(playOut(easy, { care: 0 }).at(-1), { maxNodes: 1 })).toEqual({
    verdict: 'unwinnable',
  });
  expect(findLosingAction(easy, { maxNodes: 1 })).toEqual({ verdict: 'unknown' });
});

test('a signal needs only `aborted`', async () => {
  expect((await solveAsync(easy, { signal: { aborted: false } })).verdict).toBe('winnable');
  await expect(solveAsync(easy, { signal: { aborted: true } })).rejects.toMatchObject({ name: 'AbortError' });
  await expect(solveAsync(easy, { signal: true })).rejects.toMatchObject({ code: 'invalid-argument' });
});
