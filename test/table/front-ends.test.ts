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
  playerView,
  safePlays,
  saveGame,
  tablePiles,
} from 'royal-rendezvous';
import { lowCardBot } from 'royal-rendezvous/bots';
import { afterEach, expect, test, vi } from 'vitest';
import { createApp, nextTick } from 'vue';
import { check, playOut, thrown } from '../support/games.js';
import { sampleFile } from '../support/manual.js';

const sample = (page, text) => import(sampleFile(`docs/${page}.md`, text));
const { gameOf, play } = await sample('adopting', 'function gameOf');
const { dealPiles } = await sample('adopting', 'function dealPiles');
const { playTurn, undoTurn, redoTurn } = await sample('ui', 'function playTurn');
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
  expect([createGame({ position }).rules, createGame({ position, rules: 'standard' }).rules]).toEqual([
    'strict',
    'standard',
  ]);
});

test('the adapter moves nothing for an illegal action', () => {
  const piles = dealPiles(1);
  expect(thrown(() => play(piles, moveToFoundation('reserve-1', 'odd-hearts'))).code).toBe('wrong-rank');
  expect(piles).toEqual(dealPiles(1));
});

test("with automatic plays, Undo and Redo visit just the positions of the player's own moves", () => {
  check(4, fc.nat(), (seed) => {
    const turns = [createGame({ seed })];
    for (let game = turns[0]; gameStatus(game) === 'playing'; turns.push(game)) {
      expect(safePlays(game)).toEqual([]);
      game = playTurn(game, lowCardBot(playerView(game)));
    }
    let game = turns.at(-1);
    expect(playedActions(game).length).toBeGreaterThan(turns.length);
    for (const turn of turns.slice(0, -1).reverse()) {
      game = undoTurn(game);
      expect(game.log.length).toBe(turn.log.length);
    }
    for (const turn of turns.slice(1)) {
      game = redoTurn(game);
      expect(game.log.length).toBe(turn.log.length);
    }
  });
});

test("the Redux store plays a game, and the host's own actions do not reach it", async () => {
  const complaints = vi.spyOn(console, 'error');
  const { store, solitaire } = await sample('ui', 'createSlice');
  const states = playOut(createGame({ seed: 3 }));
  store.dispatch(solitaire.actions.act({ type: 'setGame', game: states[0] }));
  for (const action of playedActions(states.at(-1))) store.dispatch(solitaire.actions.act(action));
  for (const type of ['undo', 'restart']) store.dispatch({ type });
  expect(store.getState().game).toEqual(states.at(-1));
  expect(complaints).not.toHaveBeenCalled();
});

/** Opens the Pinia store as a page does after a reload. */
function reload(stored) {
  const localStorage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  };
  vi.stubGlobal('window', { localStorage });
  const pinia = makePinia();
  createApp({}).use(pinia);
  setActivePinia(pinia);
  return openStore();
}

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
  for (let tries = 0; tries < 2; tries++)
    expect([store.game, thrown(() => store.act(deal())).code]).toEqual([null, 'invalid-save']);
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
