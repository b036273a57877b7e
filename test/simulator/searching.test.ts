// What a tree search needs of the simulator: copies, chance nodes and a strong policy.
import fc from 'fast-check';
import * as engine from 'royal-rendezvous';
import { hint, Simulator, strongAction, strongBot } from 'royal-rendezvous/bots';
import { solve } from 'royal-rendezvous/solver';
import { expect, test } from 'vitest';
import { anyGame, anyState, check, playOut, thrown } from '../support/games.js';
import { SUITS } from '../support/oracle.js';

const { createGame, playerView, seededRandom } = engine;
const numberOf = (card) => SUITS.indexOf(card.suit) * 13 + card.rank;
const CARDS = Array.from({ length: 52 }, (_, at) => at + 1);

test('a simulator made from another is an independent copy, with the same history', () => {
  const original = new Simulator(createGame({ seed: 1, rules: 'strict', reserveCount: 9 }));
  original.play(0);
  const [copy, before] = [new Simulator(original), original.toState()];
  expect(copy.toState()).toEqual(before);
  expect(copy.takeBack()).toBe(true);
  copy.rollOut();
  expect(original.toState()).toEqual(before);
});

test('each unseen card can be made the next one, and nothing that a player sees changes', () => {
  check(15, anyState, (state) => {
    const simulator = new Simulator(state);
    const seen = simulator.viewKey();
    for (const card of CARDS) {
      const copies = state.stock.filter((each) => numberOf(each) === card).length;
      const before = simulator.key();
      expect(simulator.unseenCount(card)).toBe(copies);
      expect(simulator.setNextCard(card)).toBe(copies > 0);
      if (copies === 0) {
        expect(simulator.key()).toBe(before);
        continue;
      }
      simulator.play(0);
      expect(simulator.wasteCard()).toBe(card);
      simulator.takeBack();
      expect(simulator.viewKey()).toBe(seen);
    }
  });
});

test('after any chosen cards, the state is valid, and taking back retraces the game', () => {
  check(15, anyState, fc.nat(), (state, luck) => {
    const [simulator, random, legal] = [new Simulator(state), seededRandom(luck), new Int32Array(69)];
    const seen = [];
    for (
      let count = simulator.listActions(legal);
      count > 0 && seen.length < 30;
      count = simulator.listActions(legal)
    ) {
      seen.push(simulator.viewKey());
      simulator.setNextCard(1 + Math.floor(random() * 52));
      simulator.play(legal[Math.floor(random() * count)]);
    }
    expect(new Simulator(engine.validateState(simulator.toState())).key()).toBe(simulator.key());
    for (const key of seen.reverse()) expect(simulator.takeBack() && simulator.viewKey()).toBe(key);
    expect(playerView(simulator.toState())).toEqual(playerView(state));
  });
});

test('a number that is no card is never in the stock, and what is no number is refused', () => {
  const simulator = new Simulator(createGame({ seed: 1 }));
  for (const card of [0, -1, 53, 3.5, Number.NaN]) {
    expect(simulator.unseenCount(card)).toBe(0);
    expect(simulator.setNextCard(card)).toBe(false);
  }
  expect(thrown(() => simulator.setNextCard('3')).code).toBe('invalid-argument');
});

test("strongAction is strongBot's action, in any order of the stock, and -1 at the end", () => {
  const expectSame = (state) => {
    const simulator = new Simulator(playerView(state));
    const before = simulator.key();
    const expected = engine.gameStatus(state) === 'playing' ? strongBot(playerView(state)) : null;
    expect(strongAction(simulator)).toBe(simulator.fromAction(expected));
    expect(simulator.key()).toBe(before);
  };
  check(4, anyGame(), (states) => states.forEach(expectSame));
  playOut(createGame({ seed: 1, reserveCount: 9 })).forEach(expectSame);
});

test.each(
  Object.entries({
    strongBot,
    hint,
    solve,
    legalActions: engine.legalActions,
    saveGame: engine.saveGame,
    validateState: engine.validateState,
    createGame: (position) => createGame({ position }),
  }),
)('%s says what to call for a simulator', (_, call) => {
  expect(thrown(() => call(new Simulator(createGame({ seed: 1 })))).message).toMatch(
    /toState\(\).*strongAction/,
  );
});

test('strongAction says how to make a simulator', () => {
  expect(thrown(() => strongAction(playerView(createGame()))).message).toContain('new Simulator(view)');
});

test.each(Object.entries({ strongAction, copy: (simulator) => new Simulator(simulator) }))(
  '%s throws a coded error for a simulator that lost its methods in a structured clone',
  (_, call) => {
    const clone = structuredClone(new Simulator(createGame({ seed: 1 })));
    expect(thrown(() => call(clone)).code).toMatch(/^invalid-/);
  },
);
