import {
  applyAction,
  createGame,
  gameStatus,
  goToStep,
  legalActions,
  parseActions,
  parseShareCode,
  playerView,
  previewAction,
  seededRandom,
  undo,
} from 'royal-rendezvous';
import { greedyBot, hint, rateActions, reviewGame } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { anyState, check, playOut, SCALE, table, thrown } from '../support/games.js';
import { code, RULE_SETS } from '../support/oracle.js';
import { reducedGame } from '../support/reduced.js';

const hintFor = (shareCode) => hint(playerView(parseShareCode(shareCode)));

test('a long dig that needs a harsh commit is seen to win', () => {
  expect(
    hintFor('10nFkm-00001010100000010000010000010001010000001001001000010000010100000010-0-QR8H').winChance,
  ).toBeGreaterThan(0.97);
  expect(
    hintFor('13nD1r-24310000000011020100000001000000000000000000111010201112111-0-XvQc').winChance,
  ).toBeGreaterThan(0.97);
});

test('with one card in the stock, nothing is hidden', () => {
  expect(
    hintFor(
      '10nArH-2233134301211210111102020210000210110000010101000000100010001101100000010000000000110100000000102100-0-5mW9',
    ),
  ).toMatchObject({ winChance: 0, code: 'no-win' });
});

test.each([
  '12nlN8MU-002002000001000200001000012001002100020110010101040000401000101030200103000100103000000000000000000000-0-PweV',
  '10nlN8CC-0405006070100100100502000000000000000040020000000100000000000000000000000000000000000-0-NbP2',
  '13nlN9GJ-0202030040201000103040205001050003000010000010000000000000000000000000000000000000000000-0-K5ck',
  '11nlN8ab-01000000020304010104000008000000108000000200000000000000000000000000000000000000000-0-5cWv',
])('a deep waste that is won whatever the stock holds is a sure win: %s', (shareCode) => {
  expect(hintFor(shareCode)).toMatchObject({ winChance: 1, code: 'sure-win' });
});

/** An action's true chance, through the engine alone: the mean over the cards that it may turn up, and so on. */
function trueChance(game, action, known) {
  const chanceOf = (state) => {
    const key = [
      state.stock.map(code).sort(),
      state.waste.map(code),
      Object.values(state.foundations).map((pile) => pile.length),
    ].join('|');
    if (!known.has(key)) {
      const legal = legalActions(state);
      const isWon = state.stock.length + state.waste.length === 0;
      known.set(
        key,
        isWon
          ? 1
          : legal.reduce(
              (best, next) => (best === 1 ? 1 : Math.max(best, trueChance(state, next, known))),
              0,
            ),
      );
    }
    return known.get(key);
  };
  const next = applyAction(game, action);
  if (next.stock.length === game.stock.length) return chanceOf(next);
  const orders = game.stock.map((card, at) => [...game.stock.toSpliced(at, 1), card]);
  return (
    orders.reduce((sum, stock) => sum + chanceOf(applyAction({ ...game, stock }, action)), 0) / orders.length
  );
}

test.each(RULE_SETS)(
  'with up to four cards in the stock, every chance is exact in small %s games',
  { tags: 'long' },
  (rules) => {
    const won = { ...table({ rules, rest: 'played' }), log: [{ step: 0, type: 'gameWon' }] };
    const random = seededRandom(rules);
    const chances = new Set();
    for (let round = 0; round < 100 * SCALE; round++) {
      const states = playOut(reducedGame(won, random), { care: 0.7, luck: round });
      const game = states.find(({ stock }) => stock.length <= 4 - (round % 5 === 4 ? round % 4 : 0));
      const known = new Map();
      for (const { action, winChance } of rateActions(playerView(game))) {
        expect(winChance, `round ${round}`).toBeCloseTo(trueChance(game, action, known), 9);
        chances.add(winChance.toFixed(3));
      }
    }
    expect(chances.size).toBeGreaterThan(2);
  },
);

test('every legal action is rated once, best first, and the hint is the first', () => {
  check(30, anyState, (game) => {
    const rated = rateActions(playerView(game));
    const chances = rated.map(({ winChance }) => winChance);
    expect(rated.map(({ action }) => JSON.stringify(action)).sort()).toEqual(
      legalActions(game)
        .map((action) => JSON.stringify(action))
        .sort(),
    );
    expect(chances).toEqual(chances.filter((chance) => chance >= 0 && chance <= 1).sort((a, b) => b - a));
    expect(hint(structuredClone(playerView(game))) ?? {}).toMatchObject(rated[0] ?? {});
  });
  expect(thrown(() => rateActions(createGame())).code).toBe('not-a-view');
});

// Each is what strongBot won of 400 sampled stocks. The network alone was once off by a half on the first three.
test.each([
  ['10n2wP1-01001001000010100010000000000-0-QZlj', 0.26],
  ['10n3OiX-201211000000000120100100000000100-0-KJOG', 0.3],
  ['10n2wFy-0001010000000101100000101000001000000000101000101000100100200010021010000-0-GoDX', 1],
])('the chance of %s is near %f', (shareCode, won) => {
  expect(Math.abs(hintFor(shareCode).winChance - won)).toBeLessThan(0.1);
});

test('a deal that costs little is not said to cost much', () => {
  const game = parseActions('d '.repeat(44)).reduce(applyAction, createGame({ seed: 32007 }));
  const rated = rateActions(playerView(game));
  expect(rated[0].winChance - rated.find(({ action }) => action.type === 'deal').winChance).toBeLessThan(
    0.12,
  );
});

test('a doubtful chance holds steady over a hinted move that turns up no card, and is no proof', () => {
  let moves = 0;
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    let view = playerView(
      parseActions('d '.repeat(22)).reduce(applyAction, createGame({ seed, reserveCount: 14 })),
    );
    for (let advice = hint(view); advice.action.type !== 'deal' && moves < 4 * seed; moves++) {
      view = previewAction(view, advice.action);
      const next = hint(view);
      expect(Math.abs(next.winChance - advice.winChance)).toBeLessThan(0.05);
      expect(next.winChance % 1).toBeGreaterThan(0);
      advice = next;
    }
  }
  expect(moves).toBeGreaterThan(10);
});

test('a review adds up to the result or the present chance, and has luck only where a card is turned up', () => {
  for (const care of [0, 1]) {
    const states = playOut(createGame({ seed: 3 }), { care });
    for (const game of [states[0], states[41], states.at(-1)]) {
      const { startChance, steps } = reviewGame(game);
      const end = hint(playerView(game))?.winChance ?? Number(gameStatus(game) === 'won');
      expect(steps.reduce((sum, { luck, cost }) => sum + luck - cost, startChance)).toBeCloseTo(end, 12);
      for (const { step, action, cost, luck } of steps) {
        expect(cost).toBeGreaterThanOrEqual(0);
        if (previewAction(playerView(states[step - 1]), action)) expect(luck).toBe(0);
      }
    }
  }
});

test('following the hints costs nothing, and a review sees no more than the player did', () => {
  let game = createGame({ seed: 4, reserveCount: 13 });
  for (let step = 0; step < 60; step++) game = applyAction(game, hint(playerView(game)).action);
  const review = reviewGame(game);
  expect(
    review.steps.filter(
      ({ cost, action, best }) => cost !== 0 || JSON.stringify(action) !== JSON.stringify(best),
    ),
  ).toEqual([]);
  expect(reviewGame({ ...game, stock: game.stock.toReversed() })).toEqual(review);
  expect(reviewGame(playerView(undo(game))).steps).toHaveLength(59);
});

test.each([10, 11, 12, 13])(
  'the mistakes of deal %i are the largest costs that its review shows',
  { tags: 'long' },
  (seed) => {
    let game = createGame({ seed, reserveCount: 10 });
    while (gameStatus(game) === 'playing')
      game = applyAction(game, legalActions(game)[1] ?? legalActions(game)[0]);
    const { steps, mistakes } = reviewGame(game);
    const listed = mistakes.map(({ step }) => steps[step - 1]);
    const largestUnlisted = Math.max(
      ...steps.filter((step) => !listed.includes(step)).map(({ cost }) => cost),
    );
    expect(listed.length).toBeGreaterThan(0);
    for (const { cost } of listed) expect(cost).toBeGreaterThanOrEqual(Math.max(0.05, largestUnlisted));
    if (listed.length < 5) expect(largestUnlisted).toBeLessThan(0.1);
  },
);

test('a careless loss has its few mistakes named', () => {
  let game = createGame({ seed: 2, reserveCount: 12 });
  while (gameStatus(game) === 'playing') game = applyAction(game, greedyBot(playerView(game)));
  const { mistakes, steps } = reviewGame(game);
  expect(mistakes.length > 0 && mistakes.length <= 5).toBe(true);
  for (const { step, message } of mistakes) {
    expect(steps[step - 1].cost).toBeGreaterThanOrEqual(0.05);
    expect(message).toMatch(
      new RegExp(`^At move ${step} you chose to (deal|play).*%; it was better to (deal|play).*\\.$`),
    );
  }
});

test.each([1, 11])(
  "in deal %i, a review has the hint's chance around each mistake, and marks rough ones",
  { tags: 'long' },
  (seed) => {
    const game = playOut(createGame({ seed, reserveCount: 12 }), { care: 0.3 }).at(-1);
    const { startChance, steps, mistakes } = reviewGame(game);
    const hinted = (step) =>
      hint(playerView(goToStep(game, step)))?.winChance ?? Number(gameStatus(game) === 'won');
    expect(mistakes.length).toBeGreaterThan(0);
    for (const { step } of mistakes) {
      expect(steps[step - 2]?.winChance ?? startChance).toBeCloseTo(hinted(step - 1), 8);
      // If another mistake follows before the next card, the chance between the two is the hint's before that one.
      const [next] = steps.slice(step).filter(({ cost, luck }) => cost > 0 || luck !== 0);
      if (!mistakes.some((other) => other.step === next?.step)) expect(steps[step - 1].isRough).toBe(false);
    }
    for (const { step, winChance } of steps.filter(({ isRough }) => !isRough)) {
      expect(winChance).toBeCloseTo(hinted(step), 8);
    }
    expect(steps.some(({ isRough }) => isRough)).toBe(true);
  },
);

test('a hint that passes over the waste card names that play, and tells the truth about the other copy', {
  tags: 'long',
}, () => {
  const reasons = new Set();
  for (const game of [1, 2, 3, 4].flatMap((seed) => playOut(createGame({ seed })))) {
    const advice = hint(playerView(game));
    const obvious = legalActions(game).filter(({ from }) => from === 'waste');
    if (!advice || obvious.length === 0 || advice.action.from === 'waste' || advice.code.endsWith('-win'))
      continue;
    const { action, card, twin, winChance } = advice.details.passedOver;
    expect(obvious).toContainEqual(action);
    expect(winChance).toBeLessThanOrEqual(advice.winChance);
    const pile = {
      stock: game.stock,
      waste: game.waste.slice(0, -1),
      reserve: game.reserves,
      foundation: Object.values(game.foundations).flat(),
    }[twin];
    expect(pile.map(code)).toContain(code(card));
    reasons.add(advice.details.reason);
  }
  expect([...reasons]).toEqual(expect.arrayContaining(['follower-waits', 'other-pile-waits']));
});
