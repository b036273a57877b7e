import {
  applyAction,
  checkAction,
  createGame,
  deal,
  gameStatus,
  legalActions,
  moveToFoundation,
  playerView,
  seededRandom,
} from 'royal-rendezvous';
import {
  expertBot,
  greedyBot,
  hint,
  lowCardBot,
  nextRatedDeal,
  randomBot,
  rateDeal,
  runArena,
  strongBot,
} from 'royal-rendezvous/bots';
import { solve } from 'royal-rendezvous/solver';
import { describe, expect, test } from 'vitest';
import { anyGame, anyState, check, table, thrown } from '../support/games.js';
import { RULE_SETS } from '../support/oracle.js';

const BOTS = { randomBot, greedyBot, lowCardBot, strongBot, expertBot };
const view = (cards) => playerView(table(cards));

describe.each(Object.entries(BOTS))('%s', (_, bot) => {
  test.each(RULE_SETS)('plays %s legally to the end', (rules) => {
    expect(runArena(bot, { count: 2, rules }).faults).toEqual([]);
  });

  test('gives a legal action anywhere, the same for the same view and random numbers', () => {
    check(
      15,
      anyState.filter((game) => gameStatus(game) === 'playing'),
      (game) => {
        const action = bot(playerView(game), seededRandom(1));
        expect(checkAction(game, action).ok).toBe(true);
        bot(view({ rules: 'pysol', reserves: '3C', waste: '9H' }), seededRandom(2));
        expect(bot(structuredClone(playerView(game)), seededRandom(1))).toEqual(action);
      },
    );
  });

  test('refuses a full state and a finished game', () => {
    expect(thrown(() => bot(createGame({ seed: 1 }), Math.random)).code).toBe('not-a-view');
    expect(thrown(() => bot(view({ rest: 'played' }), Math.random)).code).toBe('game-over');
  });
});

test('each bot up the ladder wins more', () => {
  const wins = [randomBot, greedyBot, lowCardBot, strongBot].map(
    (bot) => runArena(bot, { count: 60, rules: 'classic' }).wins,
  );
  expect(wins).toEqual([...new Set(wins)].sort((a, b) => a - b));
  expect(wins[3]).toBeGreaterThanOrEqual(55);
});

test('the tip saves a 7 and buries an 8, where greed plays on', () => {
  const play = moveToFoundation('reserve-0', 'odd-clubs');
  const [seven, eight] = ['7H', '8H'].map((waste) => view({ rules: 'classic', reserves: '3C', waste }));
  expect(lowCardBot(seven)).toEqual(play);
  expect(lowCardBot(eight)).toEqual(deal());
  expect(greedyBot(eight)).toEqual(play);
});

test('once the stock is out, the expert wins whatever can be won, and a hint knows which', () => {
  const chances = new Set();
  check(30, anyGame(), (states) => {
    let game = states.find(({ stock }) => stock.length === 0);
    const winnable = solve(game).verdict === 'winnable';
    const advice = hint(playerView(game));
    if (advice)
      expect(advice).toMatchObject(
        winnable ? { winChance: 1, code: 'sure-win' } : { winChance: 0, code: 'no-win' },
      );
    chances.add(advice?.winChance);
    while (gameStatus(game) === 'playing')
      game = applyAction(
        game,
        expertBot(playerView(game), () => 0),
      );
    expect(gameStatus(game)).toBe(winnable ? 'won' : 'lost');
  });
  expect([...chances]).toEqual(expect.arrayContaining([0, 1]));
});

test('hints win a game, repeat, give true reasons, and end only when it does', () => {
  const reasons = new Set();
  let game = createGame({ seed: 2 });
  for (let advice = hint(playerView(game)); advice; advice = hint(playerView(game))) {
    const { action, code, message, winChance } = advice;
    expect(hint(structuredClone(playerView(game)))).toEqual(advice);
    expect(message).toMatch(action.type === 'deal' ? /^Deal\. .+\.$/ : /^Play the .+ foundation\. .+\.$/);
    expect(winChance > 0.5 && winChance <= 1).toBe(true);
    if (code === 'only-move') expect(legalActions(game)).toHaveLength(1);
    if (code === 'bury-card') expect(action).toEqual(deal());
    reasons.add(code);
    game = applyAction(game, action);
  }
  expect(gameStatus(game)).toBe('won');
  expect([...reasons]).toEqual(
    expect.arrayContaining(['bury-card', 'play-from-waste', 'rescue-card', 'sure-win']),
  );
  expect(thrown(() => hint(game)).code).toBe('not-a-view');
});

test('a deal that cannot be won is rated hard, and is never offered', () => {
  expect(rateDeal(createGame({ seed: 5647 }))).toEqual({ difficulty: 'hard', winRate: 0 });
  expect(nextRatedDeal({ difficulty: 'hard', from: 5647 })).not.toBe('5647');
  expect(thrown(() => nextRatedDeal({ difficulty: 'fiendish' })).code).toBe('invalid-argument');
});

test('a player who took no part in the rating wins more of the easy deals', () => {
  const wins = (difficulty) => {
    const deals = Array.from({ length: 8 }, (_, index) =>
      nextRatedDeal({ difficulty, from: 32000 + index * 100 }),
    );
    expect(rateDeal(createGame({ seed: deals[0] })).difficulty).toBe(difficulty);
    return deals.filter((from) => runArena(greedyBot, { from, count: 1 }).wins).length;
  };
  expect(wins('easy') - wins('hard')).toBeGreaterThanOrEqual(4);
});
