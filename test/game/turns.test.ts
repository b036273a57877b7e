import { expect, test } from 'vitest';
import * as engine from '../../src/index.js';
import { after, playOut, thrown } from '../support/games.js';

const { applyAction, createGame, deal, gameReducer, loadGame, playTurn, redo, saveGame, undo } = engine;
const steps = (game) => engine.progress(game).steps;
const fiveDeals = after('d d d d d', createGame({ seed: 4 }));
const turn = playTurn(fiveDeals, deal());
const byHand = after(engine.formatActions(engine.playedActions(turn)), engine.restart(turn));

test('a turn is an action and the safe plays after it', () => {
  const safe = engine.safePlays(applyAction(fiveDeals, deal()));
  expect(safe).not.toEqual([]);
  expect(engine.playedActions(turn).slice(5)).toEqual([
    deal(),
    ...safe.map((play) => ({ ...play, automatic: true })),
  ]);
  expect(turn.log.filter((event) => event.automatic).map(({ type }) => type)).toEqual(
    safe.map(() => 'cardPlayed'),
  );
  expect(steps(undo(turn))).toBe(5);
  expect(redo(undo(turn))).toEqual(turn);
});

test('moves that were made by hand are taken back one at a time, though safe plays were on offer', () => {
  expect(steps(undo(after('d d d d d d d', engine.restart(turn))))).toBe(6);
  expect(steps(undo(byHand))).toBe(steps(byHand) - 1);
});

test('with no action, the safe plays are a turn of their own', () => {
  const ripe = playOut(createGame({ seed: 1 })).find(engine.finishingActions);
  const won = gameReducer(ripe, { type: 'playTurn' });
  expect(engine.gameStatus(won)).toBe('won');
  expect(undo(won).log).toEqual(ripe.log);
  expect(gameReducer(ripe, { type: 'playTurn', payload: engine.legalActions(ripe)[0] })).toBe(ripe);
  const idle = structuredClone(turn);
  expect(playTurn(idle)).toBe(idle);
});

test.each([
  null,
  { type: 'undo' },
  { type: 'deal', automatic: 'no' },
  engine.moveToFoundation('reserve-1', 'waste'),
])('a turn that opens with %j is refused', (action) => {
  expect(thrown(() => playTurn(fiveDeals, action)).code).toBe(engine.checkAction(fiveDeals, action).code);
  expect(gameReducer(fiveDeals, { type: 'playTurn', action })).toBe(fiveDeals);
});

test('"automatic: false" is no mark', () => {
  expect(applyAction(fiveDeals, { type: 'deal', automatic: false })).toStrictEqual(after('d', fiveDeals));
});

test('marks change no fingerprint, share code or movement, and add one field to a save', () => {
  for (const textOf of [engine.fingerprint, engine.formatShareCode])
    expect(textOf(turn)).toBe(textOf(byHand));
  expect(engine.movementsBetween(turn, byHand)).toEqual([]);
  const { automatic, ...rest } = JSON.parse(saveGame(turn));
  expect(automatic[0]).toBe(7);
  expect(JSON.stringify(rest)).toEqual(saveGame(byHand));
  expect(JSON.parse(saveGame(undo(turn))).automatic).toEqual(automatic);
});

test.each([[true], ['7'], [{}], [[0]], [[99]], [[1.5]], [['7']], [[7, 7]], [[null]]])(
  'a save whose "automatic" is %j is refused',
  (automatic) => {
    const { code, details } = thrown(() =>
      loadGame(JSON.stringify({ ...JSON.parse(saveGame(turn)), automatic })),
    );
    expect(code).toBe('invalid-save');
    expect(details.field).toBe('automatic');
  },
);

test("canRestart says whether the reducer's restart changes anything", () => {
  for (const game of [createGame({ seed: 1 }), turn, gameReducer(turn, { type: 'restart' })])
    expect(engine.canRestart(game)).toBe(gameReducer(game, { type: 'restart' }) !== game);
});
