import { types } from 'node:util';
import { configureStore, createSlice } from '@reduxjs/toolkit';
import { produce, setAutoFreeze } from 'immer';
import { produce as produce9 } from 'immer-9';
import { produce as produce10 } from 'immer-10';
import { expect, test, vi } from 'vitest';
import { computed, reactive, ref } from 'vue';
import {
  applyAction,
  createGame,
  deal,
  gameReducer,
  legalActions,
  moveToFoundation,
  playedActions,
  playerView,
  redo,
  restart,
  saveGame,
  undo,
} from '../../src/index.js';
import { playOut } from '../support/games.js';

const states = playOut(createGame({ seed: 3 }));
const actions = playedActions(states.at(-1));
const everyObject = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(everyObject)] : [];

test('the reducer takes game and history actions', () => {
  const game = states[5];
  expect(gameReducer(game, actions[5])).toEqual(states[6]);
  expect(gameReducer(game, { type: 'undo' })).toEqual(undo(game));
  expect(gameReducer(undo(game), { type: 'redo' })).toEqual(game);
  const restarted = gameReducer(game, { type: 'restart' });
  expect(restarted).toEqual({ ...states[0], redoList: playedActions(game) });
  expect(gameReducer(game, { type: 'setGame', game: states[9] })).toBe(states[9]);
  expect(gameReducer(undefined, { type: '@@init' })).toEqual(createGame({ seed: 1 }));
});

test('the reducer returns the same state for an illegal or foreign action', () => {
  const game = structuredClone(states[0]);
  const idle = [moveToFoundation('waste', 'odd-clubs'), { type: 'todos/add' }, { type: 'undo' }, null];
  for (const action of idle) expect(gameReducer(game, action)).toBe(game);
});

test('a Redux Toolkit store plays a game, with no complaint from its checks', () => {
  const complaints = vi.spyOn(console, 'error');
  const store = configureStore({ reducer: { game: gameReducer } });
  store.dispatch({ type: 'setGame', game: states[0] });
  for (const action of actions) store.dispatch(action);
  expect(store.getState().game).toEqual(states.at(-1));
  expect(complaints).not.toHaveBeenCalled();
});

test('drafts from a slice play on, keep their sharing and leave no draft behind', () => {
  const slice = createSlice({
    name: 'table',
    initialState: { game: states[0], legal: [] },
    reducers: {
      act(draft, { payload }) {
        draft.legal = legalActions(draft.game);
        draft.game = gameReducer(draft.game, payload);
      },
    },
  });
  const store = configureStore({ reducer: slice.reducer });
  for (const action of [...actions.slice(0, 30), { type: 'undo' }, { type: 'redo' }])
    store.dispatch(slice.actions.act(action));
  expect(store.getState()).toEqual({ game: states[30], legal: legalActions(states[29]) });
  expect(store.getState().game.log[0]).toBe(states[0].log[0]);
  expect(everyObject(store.getState()).some(types.isProxy)).toBe(false);
});

test.each([
  ['reactive', (value) => reactive({ value })],
  ['ref', ref],
])("Vue's %s plays on, and stays the caller's", (_, wrap) => {
  const stored = structuredClone(states[0]);
  const game = wrap(stored);
  const stockCount = computed(() => playerView(game.value).stockCount);
  expect(types.isProxy(game.value)).toBe(true);
  expect(stockCount.value).toBe(76);
  for (const action of actions.slice(0, 20)) game.value = applyAction(game.value, reactive(action));
  expect(game.value).toEqual(states[20]);
  expect(stockCount.value).toEqual(states[20].stock.length);
  expect(everyObject(stored).some(Object.isFrozen)).toBe(false);

  game.value = structuredClone(undo(states[20]));
  expect(saveGame(game.value)).toBe(saveGame(undo(states[20])));
  for (const step of [undo, redo, restart, playerView]) {
    expect(step(game.value)).toEqual(step(undo(states[20])));
    expect(everyObject(step(game.value)).some(types.isProxy)).toBe(false);
  }
});

test("a caller's objects are neither frozen nor kept, even under a frozen shell", () => {
  const shell = Object.freeze(structuredClone(states[4]));
  const mine = new Set(everyObject(shell).slice(1));
  const results = [
    applyAction(shell, deal()),
    undo(shell),
    gameReducer(states[0], { type: 'setGame', game: shell }),
  ];
  expect([...mine].some(Object.isFrozen)).toBe(false);
  expect(results.flatMap(everyObject).some((object) => mine.has(object))).toBe(false);
});

test('a "__proto__" key in stored JSON is dropped', () => {
  const stored = JSON.parse(JSON.stringify(states[0]).replace('{', '{"__proto__":{"extra":1},'));
  expect(applyAction(stored, deal()).extra).toBeUndefined();
});

test("the host's Immer settings and ours do not meet", () => {
  setAutoFreeze(false);
  expect(Object.isFrozen(applyAction(states[0], deal()))).toBe(true);
  expect(Object.isFrozen(produce([], (draft) => void draft.push(1)))).toBe(false);
  setAutoFreeze(true);
});

test.each([
  [9, produce9],
  [10, produce10],
  [11, produce],
])("a draft of a host's Immer %i plays on, changed or not", (_, hostProduce) => {
  const plays = (change) =>
    hostProduce({ game: structuredClone(undo(states[9])) }, (draft) => {
      change(draft.game);
      draft.game = applyAction(draft.game, actions[8]);
    }).game;
  for (const game of [plays(() => {}), plays((draft) => draft.redoList.pop())]) {
    expect(game).toEqual(states[9]);
    expect(everyObject(game).filter((part) => types.isProxy(part) || !Object.isFrozen(part))).toEqual([]);
  }
});
