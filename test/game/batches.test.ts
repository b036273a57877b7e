import { expect, test } from 'vitest';
import { greedyBot, hint, rateActions, reviewGame, strongBot } from '../../src/bots.js';
import {
  applyAction,
  applyEvents,
  createGame,
  gameStatus,
  legalActions,
  playerView,
  previewAction,
  sampleState,
} from '../../src/index.js';
import { after, thrown } from '../support/games.js';

test('a client can tell a batch that came already from one that skips ahead, or follows an undo', () => {
  const [, dealt, played, filled, next] = after('d r1oD d').log;
  const timingOf = (game, events) => thrown(() => applyEvents(playerView(game), events)).details.timing;
  expect(timingOf(after('d r1oD'), [played, filled])).toBe('repeated');
  expect(timingOf(after('d'), [dealt])).toBe('repeated');
  expect(timingOf(after('d'), [next])).toBe('ahead');
  expect(timingOf(after('d'), [filled])).toBe('ahead');
  expect(timingOf(after('d r16eC d'), [played, filled])).toBe('diverged');
  expect(timingOf(after('d'), [played, played])).toBe('repeated');
  // An event that is simply false is neither early nor late.
  expect(timingOf(after('d'), [{ ...played, to: 'even-diamonds' }])).toBeUndefined();
  expect(timingOf(after('d'), [played, { ...filled, to: 'reserve-1' }])).toBeUndefined();
});

test('a view in the middle of an action is not called lost or impossible', () => {
  let game = createGame({ seed: 102 });
  for (let step = 1; step < 137; step++) game = applyAction(game, greedyBot(playerView(game)));
  const [played, ...rest] = applyAction(game, greedyBot(playerView(game))).log.slice(game.log.length);
  const within = applyEvents(playerView(game), [played]);
  expect(gameStatus(within)).toBe('playing');
  expect(legalActions(within)).toEqual([]);
  for (const call of [hint, rateActions, reviewGame, strongBot, greedyBot, sampleState, previewAction])
    expect(thrown(() => call(within)).details.reason).toBe('unfinished-action');
  expect(hint(applyEvents(within, rest))).not.toBeNull();
});
