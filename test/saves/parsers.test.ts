// Whatever a parser is given, the outcome is a valid game or a coded error.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createGame,
  formatActions,
  formatCards,
  formatShareCode,
  isGameError,
  loadGame,
  parseActions,
  parseShareCode,
  playedActions,
  restart,
  saveGame,
  seedFromText,
  validateState,
} from '../../src/index.js';
import { anyHistory, check, signed } from '../support/games.js';
import { ALL_IDS, allCards } from '../support/oracle.js';

const games = fc.constantFrom(...fc.sample(anyHistory, { seed: 1, numRuns: 12 }));
const anything = fc.oneof(
  fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true }),
  fc.string({ unit: 'binary' }),
);
const insertion = fc.oneof(
  fc.string({ maxLength: 2 }),
  fc.constantFrom('', ' ', '0', 'd', '_', '\ufeff', '♥', '\ud800'),
);

const mutatedText = (texts) =>
  fc.tuple(texts, fc.array(fc.tuple(fc.nat(), fc.nat(2), insertion), { maxLength: 3 })).map(([text, edits]) =>
    edits.reduce((result, [where, cut, insert]) => {
      const at = where % (result.length + 1);
      return result.slice(0, at) + insert + result.slice(at + cut);
    }, text),
  );

function replaced(value, [turn, ...path], replacement) {
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (turn === undefined || keys.length === 0) return replacement;
  const key = keys[turn % keys.length];
  return Object.assign(Array.isArray(value) ? [] : {}, value, {
    [key]: replaced(value[key], path, replacement),
  });
}
const mutatedData = (values, replacements = anything) =>
  fc
    .tuple(values, fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), replacements)
    .map((args) => replaced(...args));

const deckOf = (game) =>
  formatCards([...restart(game).reserves.filter(Boolean), ...restart(game).stock.toReversed()]);
const viaNotation = (text) => {
  const actions = parseActions(text);
  expect(parseActions(formatActions(actions))).toEqual(actions);
  return createGame({ seed: 1 });
};

test.each([
  [
    'deal numbers',
    (seed) => createGame({ seed: seed ?? '' }),
    mutatedText(fc.constantFrom('#ms1234', '1,234,567', '0')),
  ],
  [
    'any text as a deal number',
    (text) => createGame({ seed: seedFromText(text) }),
    mutatedText(fc.constant('2026-12-25')),
  ],
  ['decks', (cards) => createGame({ cards: cards ?? '' }), mutatedText(games.map(deckOf))],
  ['positions', (position) => createGame({ position: position ?? '' }), mutatedData(games)],
  ['states', validateState, mutatedData(games)],
  ['notation', viaNotation, mutatedText(games.map((game) => formatActions(playedActions(game))))],
  ['saves as text', loadGame, mutatedText(games.map(saveGame))],
  [
    'saves as data',
    loadGame,
    mutatedData(
      games.map((game) => JSON.parse(saveGame(game))),
      fc.oneof(fc.jsonValue(), fc.constantFrom('', 'd', 1)),
    ).map((save) => JSON.stringify(save)),
  ],
  [
    'share codes',
    parseShareCode,
    mutatedText(games.map((game) => formatShareCode(game).slice(0, -4))).map(signed),
  ],
])('%s', (_, parse, nearMisses) => {
  const outcomes = new Set();
  check(150, fc.oneof(anything, nearMisses, nearMisses, games), (input) => {
    let game = null;
    try {
      game = parse(input);
    } catch (error) {
      if (!isGameError(error)) throw error;
      expect(error.code).toMatch(/^[a-z-]+$/);
      expect(error.message).toMatch(/^\P{C}{10,500}$/u);
      outcomes.add('error');
      return;
    }
    expect(
      allCards(game)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(ALL_IDS);
    expect(validateState(game)).toEqual(game);
    outcomes.add('game');
  });
  expect(outcomes.size).toBe(2);
});
