// The manual's ways into a front-end, as its very code.
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { setActivePinia } from 'pinia';
import {
  applyAction,
  createGame,
  deal,
  formatCards,
  gameStatus,
  legalActions,
  moveToFoundation,
  playedActions,
  playTurn,
  saveGame,
  tablePiles,
} from 'royal-rendezvous';
import { afterEach, expect, test, vi } from 'vitest';
import { createApp, nextTick } from 'vue';
import { check, playOut, thrown } from '../support/games.js';
import { sampleFile } from '../support/manual.js';

const sample = (page, text) => import(sampleFile(`docs/${page}.md`, text));
const { gameOf, play } = await sample('adopting', 'function gameOf');
const { dealPiles } = await sample('adopting', 'function dealPiles');
const { useSolitaire: openStore, makePinia } = await sample('ui', 'defineStore');

afterEach(() => vi.unstubAllGlobals());

test("the adapter plays whole games with the host's own cards", () => {
  const endings = new Set();
  check(8, fc.nat(), fc.constantFrom(0, 1), (seed, care) => {
    const piles = dealPiles(seed);
    const cards = new Set(Object.values(piles).flat());
    const states = playOut(createGame({ seed }), { care });
    for (const [at, action] of playedActions(states.at(-1)).entries()) {
      expect(legalActions(gameOf(piles))).toEqual(legalActions(states[at]));
      play(piles, action);
    }
    for (const pile of tablePiles(states.at(-1)))
      expect(formatCards(piles[pile.id])).toBe(formatCards(pile.cards));
    expect(
      Object.values(piles)
        .flat()
        .filter((card) => cards.delete(card) && !Object.isFrozen(card)),
    ).toHaveLength(104);
    endings.add(gameStatus(gameOf(piles)));
  });
  expect([...endings].sort()).toEqual(['lost', 'won']);
});

test('a state that is given as a position keeps its rules, unless others are named', () => {
  const position = createGame({ seed: 1, rules: 'strict' });
  expect(createGame({ position }).rules).toBe('strict');
  expect(createGame({ position, rules: 'standard' }).rules).toBe('standard');
});

test('the adapter moves nothing for an illegal action', () => {
  const piles = dealPiles(1);
  expect(thrown(() => play(piles, moveToFoundation('reserve-1', 'odd-hearts'))).code).toBe('wrong-rank');
  expect(piles).toEqual(dealPiles(1));
});

test("the adapter returns a turn's events in order, with the host's own cards", () => {
  const [piles, drawn] = [dealPiles(1), dealPiles(1)];
  const own = new Set(Object.values(piles).flat());
  let [game, mostMoves] = [createGame({ seed: 1 }), 0];
  while (gameStatus(game) === 'playing') {
    const [action, before] = [legalActions(game)[0], game];
    const events = play(piles, action, playTurn);
    game = playTurn(game, action);
    expect(events.map(({ type }) => type)).toEqual(game.log.slice(before.log.length).map(({ type }) => type));
    for (const { card, from, to } of events.filter((event) => event.card)) {
      expect(own.has(card)).toBe(true);
      expect(card).toEqual(drawn[from].at(-1));
      drawn[to].push(drawn[from].pop());
      mostMoves = Math.max(mostMoves, events.filter((event) => event.card === card).length);
    }
  }
  expect(drawn).toEqual(piles);
  expect(mostMoves).toBeGreaterThan(1);
});

const storageOf = (stored) => ({
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
});

test("the Redux store keeps its deal and its moves, and the host's own actions do not reach it", async () => {
  const complaints = vi.spyOn(console, 'error');
  const { makeStore, solitaire } = await sample('ui', 'makeStore');
  const storage = storageOf(new Map());
  const store = makeStore(storage);
  expect(makeStore(storage).getState()).toEqual(store.getState());
  const states = playOut(createGame({ seed: 3 }));
  store.dispatch(solitaire.actions.act({ type: 'setGame', game: states[0] }));
  for (const action of playedActions(states.at(-1))) store.dispatch(solitaire.actions.act(action));
  for (const type of ['undo', 'restart']) store.dispatch({ type });
  expect(makeStore(storage).getState().game).toEqual(states.at(-1));
  expect(complaints).not.toHaveBeenCalled();
});

/** Opens the Pinia store as a page does after a reload. */
function reload(stored) {
  vi.stubGlobal('window', { localStorage: storageOf(stored) });
  const pinia = makePinia();
  createApp({}).use(pinia);
  setActivePinia(pinia);
  return openStore();
}

test('a Redux store keeps the game as one field among others', async () => {
  const { table } = await sample('ui', 'as Draft<GameState>');
  const before = table.getInitialState();
  expect(table.reducer(before, table.actions.act(deal()))).toEqual({
    game: applyAction(before.game, deal()),
    taps: 1,
  });
});

test('the Pinia store keeps its game through a reload, with what can be redone', async () => {
  const stored = new Map();
  const first = reload(stored).game;
  const store = reload(stored);
  expect(store.game).toEqual(first);
  for (const action of [deal(), deal(), { type: 'undo' }]) store.act(action);
  await nextTick();
  expect(reload(stored).game).toEqual({ ...applyAction(first, deal()), redoList: [deal()] });
});

test('the Pinia store keeps a damaged save until a new game starts', async () => {
  const cut = saveGame(createGame({ seed: 2 })).slice(0, -20);
  const stored = new Map([['solitaire', cut]]);
  const store = reload(stored);
  for (let tries = 0; tries < 2; tries++) {
    expect(store.game).toBe(null);
    expect(thrown(() => store.act(deal())).code).toBe('invalid-save');
  }
  await nextTick();
  expect(stored.get('solitaire')).toBe(cut);
  store.start({ seed: 1 });
  expect(store.game).toEqual(createGame({ seed: 1 }));
});

test('a game is dealt after a compiler has turned ** into Math.pow, which refuses a bigint', () => {
  const [{ text }] = buildSync({
    entryPoints: ['dist/index.js'],
    bundle: true,
    write: false,
    globalName: 'engine',
    supported: { 'exponent-operator': false },
  }).outputFiles;
  expect(new Function(`${text}; return engine`)().createGame().seed).toMatch(/^\d{20}$/);
});
