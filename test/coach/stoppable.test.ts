import { applyAction, createGame, gameStatus, goToStep, playerView } from 'royal-rendezvous';
import {
  greedyBot,
  hint,
  nextRatedDeal,
  nextRatedDealAsync,
  reviewGame,
  reviewGameAsync,
} from 'royal-rendezvous/bots';
import { findLosingAction, findLosingActionAsync } from 'royal-rendezvous/solver';
import { afterEach, expect, test, vi } from 'vitest';

function lostBy(seed) {
  let game = createGame({ seed, reserveCount: 12 });
  while (gameStatus(game) === 'playing') game = applyAction(game, greedyBot(playerView(game)));
  return game;
}
const lost = lostBy(2);
const games = [goToStep(lost, 30), goToStep(lostBy(3), 30)];
afterEach(() => vi.restoreAllMocks());

test('two reviews at once, with hints in their pauses, give what each gives alone', async () => {
  const fractions = [];
  const onProgress = ({ fraction }) =>
    fractions.push(fraction) && hint(playerView(createGame({ seed: fractions.length })));
  const reviews = await Promise.all([reviewGameAsync(games[0], { onProgress }), reviewGameAsync(games[1])]);
  expect(reviews).toStrictEqual(games.map(reviewGame));
  expect(fractions.length).toBeGreaterThan(2);
  expect(fractions.at(-1)).toBe(1);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
});

test('the searches give the answers of their twins', async () => {
  const easy = { difficulty: 'easy', from: 32000, rules: 'strict' };
  expect(await Promise.all([findLosingActionAsync(lost), nextRatedDealAsync(easy)])).toStrictEqual([
    findLosingAction(lost),
    nextRatedDeal(easy),
  ]);
});

test.each([
  ['a review', (signal) => reviewGameAsync(lost, { signal })],
  [
    'the search for a losing action',
    (signal) => findLosingActionAsync(createGame({ seed: 637, rules: 'classic' }), { signal }),
  ],
  [
    'the search for a deal',
    (signal) => nextRatedDealAsync({ difficulty: 'easy', reserveCount: 8, from: 1, signal }),
  ],
])('%s lets a timer stop it, even where the clock stands still', async (_, start) => {
  vi.spyOn(Date, 'now').mockReturnValue(0);
  const controller = new AbortController();
  setTimeout(() => controller.abort('enough'));
  await expect(start(controller.signal)).rejects.toBe('enough');
});
