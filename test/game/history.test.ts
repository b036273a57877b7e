import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyAction,
  canRedo,
  canRestart,
  canUndo,
  createGame,
  deal,
  goToStep,
  legalActions,
  movementsBetween,
  playedActions,
  playerView,
  progress,
  redo,
  restart,
  undo,
} from '../../src/index.js';
import { anyGame, anyHistory, check, playOut, thrown } from '../support/games.js';

const start = createGame({ seed: 1 });
const dealt = applyAction(start, deal());
const abilities = (game) => ({ undo: canUndo(game), redo: canRedo(game), restart: canRestart(game) });

test('undo walks back through exactly the earlier states, and redo walks forward again', () => {
  check(6, anyGame(), (states) => {
    const actions = playedActions(states.at(-1));
    let game = states.at(-1);
    for (let step = states.length - 2; step >= 0; step--) {
      game = undo(game);
      expect(JSON.stringify(game)).toBe(JSON.stringify({ ...states[step], redoList: actions.slice(step) }));
    }
    expect(restart(game)).toStrictEqual(states[0]);
    expect(restart(states.at(-1))).toStrictEqual(states[0]);
    while (canRedo(game)) game = redo(game);
    expect(game).toStrictEqual(states.at(-1));
  });
});

test('says what is possible', () => {
  expect(abilities(start)).toEqual({ undo: false, redo: false, restart: false });
  expect(abilities(dealt)).toEqual({ undo: true, redo: false, restart: true });
  expect(abilities(undo(dealt))).toEqual({ undo: false, redo: true, restart: false });
});

test('with nothing to do, each returns its argument', () => {
  const copy = structuredClone(start);
  for (const step of [undo, redo, restart]) expect(step(copy)).toBe(copy);
});

test('a new action clears the redo list, even if it is the one that was undone', () => {
  expect(applyAction(undo(undo(applyAction(dealt, deal()))), deal())).toStrictEqual(dealt);
});

test('undo shares what it does not touch, and freezes what it makes', () => {
  const game = undo(dealt);
  expect(game.foundations).toBe(dealt.foundations);
  expect(
    [game, game.stock, game.waste, game.log, game.redoList, game.redoList[0]].every(Object.isFrozen),
  ).toBe(true);
});

test('history needs a game, and changing it needs the full state', () => {
  for (const call of [undo, redo, restart, canRedo]) {
    expect(thrown(() => call(playerView(dealt)))).toMatchObject({
      code: 'invalid-state',
      message: 'This needs the full state. A player view has no stock.',
    });
  }
  for (const call of [
    canUndo,
    playedActions,
    (game) => movementsBetween(game, start),
    (game) => movementsBetween(start, game),
  ]) {
    expect(thrown(() => call(null)).code).toBe('invalid-state');
  }
});

const places = (game) =>
  Object.fromEntries([
    ...game.stock.map(({ id }) => [id, 'stock']),
    ...game.waste.map(({ id }) => [id, 'waste']),
    ...game.reserves.flatMap((card, index) => (card ? [[card.id, `reserve-${index}`]] : [])),
    ...Object.entries(game.foundations).flatMap(([pile, cards]) => cards.map(({ id }) => [id, pile])),
  ]);

test('movements carry any state of a game to any other, across branches too', () => {
  check(20, anyGame(), fc.nat(), fc.nat(), (states, a, b) => {
    const branch = playOut(states[a % states.length], { care: 0.5, luck: b });
    const [before, after] = [states[b % states.length], branch[a % branch.length]];
    const table = places(before);
    for (const { card, from, to } of movementsBetween(before, structuredClone(after))) {
      expect(table[card.id]).toBe(from);
      table[card.id] = to;
    }
    expect(table).toEqual(places(after));
  });
});

test('an undo moves the refill back first, and equal or unrelated games move nothing', () => {
  const played = applyAction(dealt, legalActions(dealt)[1]);
  expect(movementsBetween(played, undo(played))).toEqual([
    { step: 2, card: dealt.waste[0], from: 'reserve-0', to: 'waste' },
    { step: 2, card: dealt.reserves[0], from: 'odd-diamonds', to: 'reserve-0' },
  ]);
  expect(movementsBetween(played, playerView(structuredClone(played)))).toEqual([]);
  expect(movementsBetween(played, createGame({ seed: 2 }))).toEqual([]);
});

test('goToStep does what repeated undo or redo does, and a view only goes back', () => {
  check(30, anyHistory, fc.nat(180), (game, step) => {
    const distance = step - progress(game).steps;
    const expected = Array.from({ length: Math.abs(distance) }).reduce(
      (each) => (distance < 0 ? undo(each) : redo(each)),
      game,
    );
    expect(goToStep(game, step)).toStrictEqual(expected);
    if (distance <= 0) expect(goToStep(playerView(game), step)).toStrictEqual(playerView(expected));
    else expect(thrown(() => goToStep(playerView(game), step)).details.reason).toBe('needs-state');
  });
  for (const step of [-1, 1.5, '1'])
    expect(thrown(() => goToStep(createGame(), step)).code).toBe('invalid-argument');
});

test('a view goes back to the view that it was, with its stock counted again', () => {
  expect(goToStep(playerView(dealt), 0)).toEqual(playerView(start));
});

test('a step past the end gives the very same game, and one before the start is refused', () => {
  const stored = structuredClone(dealt);
  expect(goToStep(stored, 5)).toBe(stored);
  expect(thrown(() => goToStep(dealt, -1)).details).toMatchObject({ reason: 'out-of-range', field: 'step' });
});

test('a game that is played to its end is still nothing but JSON', () => {
  const won = playOut(start).at(-1);
  expect(won.log.at(-1).type).toBe('gameWon');
  expect(Object.keys(won.reserves)).toHaveLength(16);
  expect(won).toStrictEqual(JSON.parse(JSON.stringify(won)));
});
