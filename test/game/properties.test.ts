// The two promises of the engine, as a model-based property:
//
//   Conservation: all 104 cards are on the table, each exactly once.
//   Foundation order: every foundation holds the start of its own sequence.
//
// fast-check makes up a start and a list of commands. Each command is carried out on the engine and on the oracle,
// which is a second, plain implementation of the rules. After each, both promises are checked, and the two tables
// must agree. A failure is shrunk to the fewest commands that still show it.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as engine from '../../src/index.js';
import { anyRules, check, SCALE } from '../support/games.js';
import {
  ALL_IDS,
  allCards,
  code,
  EVERY_ACTION,
  FOUNDATIONS,
  RULE_SETS,
  sequence,
} from '../support/oracle.js';
import { firstPiles, OracleGame, pilesOf, SHUFFLED_CARDS } from '../support/oracle-game.js';

function checkConservation(game) {
  const cards = allCards(game);
  assert.deepEqual(cards.map(({ id }) => id).sort(), ALL_IDS, 'every card is there once');
  assert.ok(
    cards.every((card) => card.id.startsWith(code(card))),
    'every card keeps its face',
  );
}

function checkFoundationOrder({ rules, foundations }) {
  for (const id of FOUNDATIONS) {
    const pile = foundations[id].map(code);
    assert.deepEqual(pile, sequence(rules, id).slice(0, pile.length), `${id} is in order`);
  }
}

function checkAll(oracle, game) {
  checkConservation(game);
  checkFoundationOrder(game);
  assert.deepEqual(pilesOf(game), oracle.piles);
  assert.equal(engine.gameStatus(game), oracle.status());
  const marks = (list) => list.map(({ automatic }) => Boolean(automatic));
  assert.deepEqual(marks(engine.playedActions(game)), marks(oracle.earlier));
  assert.deepEqual(marks(game.redoList), marks(oracle.undone).reverse());
}

// The commands. `run` does its work on the oracle, and returns what the engine makes of the same.

const command = (name, run, isPossible = () => true) => ({
  toString: () => name,
  check: isPossible,
  run(oracle, real) {
    real.game = run(oracle, real.game);
    checkAll(oracle, real.game);
  },
});

function playOnBoth(oracle, game, action) {
  oracle.play(action);
  return engine.applyAction(game, action);
}

const playsOf = (oracle) => oracle.legalActions().filter(({ type }) => type !== 'deal');
const pickFrom = (list, choice) => list[choice % list.length];

const deal = command(
  'deal',
  (oracle, game) => playOnBoth(oracle, game, { type: 'deal' }),
  (oracle) => oracle.piles.stock.length > 0,
);

const play = (choice) =>
  command(
    `play #${choice}`,
    (oracle, game) => playOnBoth(oracle, game, pickFrom(playsOf(oracle), choice)),
    (oracle) => playsOf(oracle).length > 0,
  );

/** Several good moves in a row, so that a short list of commands can reach a win. */
const playWell = (moves) =>
  command(`play ${moves} moves well`, (oracle, start) => {
    let game = start;
    for (let move = 0; move < moves && oracle.status() === 'playing'; move++) {
      game = playOnBoth(oracle, game, oracle.sensibleAction());
      checkAll(oracle, game);
    }
    return game;
  });

/** Which plays are safe is the subject of `safe-plays.test.ts`. Here the oracle checks that they are legal. */
const playTurns = (turns) =>
  command(`play ${turns} turns`, (oracle, start) => {
    let game = start;
    for (let turn = 0; turn < turns && oracle.status() === 'playing'; turn++) {
      const action = oracle.sensibleAction();
      for (const safe of engine.safePlays(playOnBoth(oracle, game, action))) {
        assert.ok(oracle.legalActions().some(({ from, to }) => from === safe.from && to === safe.to));
        oracle.play({ ...safe, automatic: true });
      }
      game = engine.gameReducer(game, { type: 'playTurn', action });
    }
    return game;
  });

const playAutomatically = command(
  'make a move that is marked automatic',
  (oracle, game) => playOnBoth(oracle, game, { ...oracle.sensibleAction(), automatic: true }),
  (oracle) => oracle.status() === 'playing',
);

const goBy = (steps) =>
  command(`go by ${steps} steps`, (oracle, game) => {
    const step = Math.max(0, oracle.earlier.length + steps);
    oracle.goToStep(step);
    return engine.goToStep(game, step);
  });

const tryIllegal = (choice) =>
  command(`try illegal action #${choice}`, (oracle, game) => {
    const legal = oracle.legalActions();
    // A card that is offered to its own suit is the likeliest to be let through by mistake.
    const isTempting = ({ from, to }) =>
      !from || oracle.cardAt(from)?.[1] === to.split('-')[1][0].toUpperCase();
    const illegal = EVERY_ACTION.filter((action) => !legal.includes(action));
    const action = pickFrom([...illegal.filter(isTempting), ...illegal], choice);
    assert.throws(() => engine.applyAction(game, action), engine.isGameError);
    return engine.gameReducer(game, action);
  });

const HISTORY = { undo: engine.undo, redo: engine.redo, restart: engine.restart };
const history = (name) =>
  command(name, (oracle, game) => {
    oracle[name]();
    return HISTORY[name](game);
  });

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const TRIPS = {
  'a save': (game) => engine.loadGame(engine.saveGame(game)),
  'a share code': (game) => engine.parseShareCode(engine.formatShareCode(game)),
  JSON: throughJson,
  validation: (game) => engine.validateState(throughJson(game)),
  'a view': (game) => {
    // A client rebuilds the table from the first view and the events since. Only the stock is put back.
    const first = throughJson(engine.playerView(engine.restart(game)));
    const { stockCount, ...seen } = engine.applyEvents(first, throughJson(game.log.slice(first.log.length)));
    assert.equal(stockCount, game.stock.length);
    return { ...game, ...seen };
  },
};
const trip = (name) =>
  command(`trip through ${name}`, (oracle, game) => {
    if (name === 'a share code') oracle.forgetTurns();
    return TRIPS[name](game);
  });

const anyCommands = fc.commands(
  [
    fc.constant(deal),
    fc.nat(20).map(play),
    fc.integer({ min: 1, max: 30 }).map(playWell),
    fc.integer({ min: 1, max: 30 }).map(playTurns),
    fc.constant(playAutomatically),
    fc.integer({ min: -4, max: 4 }).map(goBy),
    fc.nat(300).map(tryIllegal),
    fc.constant(history('undo')),
    fc.constantFrom('redo', 'redo', 'restart').map(history),
    fc.constantFrom(...Object.keys(TRIPS)).map(trip),
  ],
  { maxCommands: 25, size: 'max' },
);

// The starts. A position is a card list after some sensible moves, which may be a whole game.

const anyCards = fc.shuffledSubarray(SHUFFLED_CARDS, { minLength: SHUFFLED_CARDS.length });
const anyStart = fc.record({
  rules: anyRules,
  isPlayedOut: fc.boolean(),
  reserveCount: fc.nat(8).map((fewer) => 16 - fewer),
  origin: fc.oneof(
    fc.record({ seed: fc.bigInt(0n, 10n ** 20n) }),
    fc.record({ cards: anyCards }),
    fc.record({ cards: anyCards, movesBefore: fc.nat(170) }),
    fc.record({ cards: anyCards, movesBefore: fc.integer({ min: 110, max: 160 }) }),
  ),
});

function setUp({ rules, reserveCount, origin: { seed, cards, movesBefore } }) {
  const create = (origin) => engine.createGame({ rules, reserveCount, ...origin });
  // Which cards a number deals is the subject of `deals.test.ts`.
  if (!cards) return [new OracleGame(rules, pilesOf(create({ seed }))), create({ seed })];
  const oracle = new OracleGame(rules, firstPiles(rules, cards, reserveCount));
  if (movesBefore === undefined) return [oracle, create({ cards })];
  for (let move = 0; move < movesBefore && oracle.status() === 'playing'; move++)
    oracle.play(oracle.sensibleAction());
  return [new OracleGame(rules, oracle.piles), create({ position: oracle.piles })];
}

test('cards are conserved and foundations stay in order, whatever is done to a game', () => {
  const reached = new Set();
  check(120, anyStart, anyCommands, (start, commands) => {
    const [oracle, game] = setUp(start);
    checkAll(oracle, game);
    const real = { game };
    fc.modelRun(() => ({ model: oracle, real }), commands);
    // Whatever has been done, the game can be played on to its end.
    if (start.isPlayedOut) playWell(200).run(oracle, real);
    if (oracle.earlier.length > 0) reached.add(`${start.rules} ${oracle.status()}`).add(start.reserveCount);
  });

  // The property is worth only as much as the games that it meets.
  const endings = RULE_SETS.flatMap((rules) => [`${rules} won`, `${rules} lost`]);
  if (SCALE >= 1)
    expect([...reached]).toEqual(expect.arrayContaining([...endings, 8, 9, 10, 11, 12, 13, 14, 15, 16]));
});
