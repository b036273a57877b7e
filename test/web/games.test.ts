// The web table's games and record, with no page: each tab is its own copy of the modules, over one storage.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import * as engine from 'royal-rendezvous';
import { expect, test } from 'vitest';
import { check, playOut } from '../support/games.js';

const SOURCE = 'docs/examples/web/src';
const KEY = 'royal-rendezvous.games';
const [{ text: CODE }] = buildSync({
  stdin: {
    contents: ['session/session', 'session/moves', 'session/switching', 'games/record']
      .map((file) => `export * from './${file}';`)
      .join(''),
    resolveDir: resolve(SOURCE),
  },
  bundle: true,
  write: false,
  globalName: 'tab',
  external: ['royal-rendezvous', 'react'],
}).outputFiles;
const load = new Function(
  'require',
  'localStorage',
  'sessionStorage',
  'location',
  'history',
  'addEventListener',
  `${CODE}; return tab`,
);

const storageOf = (items = {}) => ({
  items,
  getItem: (key) => items[key] ?? null,
  setItem: (key, text) => Object.assign(items, { [key]: text }),
});
const gamesIn = (storage) => JSON.parse(storage.getItem(KEY)).games;

/** It never hears of another tab's change, as a tab in the background may not. */
function openTab(storage, link, own = storageOf()) {
  const location = { hash: link ? `#game=${engine.formatShareCode(link)}` : '' };
  const tab = load(
    () => engine,
    storage,
    own,
    location,
    { replaceState() {} },
    () => {},
  );
  tab.start();
  return { ...tab, own };
}

const start = engine.createGame({ seed: 1 });
const win = playOut(start);
const winningLine = engine.playedActions(win.at(-1));
const recordIn = (tab, storage) => tab.recordOf(gamesIn(storage));

function winDealOne(tab) {
  tab.begin({ kind: 'By number' }, start);
  tab.play(...winningLine);
}

const LINKS = [start, win[8], win.at(-3), win.at(-1), engine.createGame({ seed: 2, reserveCount: 8 })];
const legalIn = (tab) => engine.legalActions(tab.getSession().game);
const STEPS = {
  play: (tab, choice) => legalIn(tab).length > 0 && tab.play(legalIn(tab)[choice % legalIn(tab).length]),
  'play on': (tab, choice) => {
    const { game } = tab.getSession();
    const rest = engine
      .playedActions(playOut(game, { care: choice % 2 }).at(-1))
      .slice(engine.progress(game).steps);
    if (rest.length > 0) tab.play(...rest);
  },
  undo: (tab) => tab.undo(),
  redo: (tab) => tab.redo(),
  restart: (tab) => tab.goTo(0),
  again: (tab) => tab.playAgain(),
  deal: (tab, choice) => tab.begin({ kind: 'By number' }, engine.createGame({ seed: 1 + (choice % 2) })),
  resume: (tab, choice) => tab.resume(tab.getSession().list.games.at(-(choice % 2))),
};
const anyStep = fc.tuple(
  fc.constantFrom(...Object.keys(STEPS), 'play', 'play on', 'link', 'link', 'reload'),
  fc.nat(1),
  fc.nat(59),
);

test('whatever two tabs do, no other try changes, and no count of games or wins goes down', () => {
  let mostWins = 0;
  const lineOf = ({ save }) => `${JSON.parse(save).actions} ${JSON.parse(save).redo}`.trim();
  check(20, fc.array(anyStep, { maxLength: 25, size: 'max' }), (steps) => {
    const storage = storageOf();
    const tabs = [openTab(storage, start), openTab(storage)];
    for (const [step, which, choice] of steps) {
      const [before, { games, wins }] = [gamesIn(storage), recordIn(tabs[0], storage)];
      const { id } = tabs[which].getSession().entry;
      if (step in STEPS) STEPS[step](tabs[which], choice);
      else tabs[which] = openTab(storage, step === 'link' && LINKS[choice % LINKS.length], tabs[which].own);

      const now = new Map(gamesIn(storage).map((entry) => [entry.id, entry]));
      const isOwnBusiness = (entry) => entry.id === id && step.startsWith('play') && !entry.ending;
      for (const entry of before.filter((each) => lineOf(each) && !isOwnBusiness(each))) {
        expect(lineOf(now.get(entry.id))).toEqual(lineOf(entry));
        expect(now.get(entry.id).ending).toEqual(entry.ending);
      }
      const record = recordIn(tabs[0], storage);
      expect(record.games).toBeGreaterThanOrEqual(games);
      expect(record.wins).toBeGreaterThanOrEqual(wins);
      expect(record.games).toBeLessThanOrEqual(3);
      mostWins = Math.max(mostWins, record.wins);
    }
  });
  expect(mostWins).toBeGreaterThan(0);
});

test('play from a link that is opened twice is two tries', () => {
  const storage = storageOf();
  const link = engine.parseShareCode('11nJu-11111111-0-CA8i');
  const tries = [8, 1].map((deals) => {
    const tab = openTab(storage, link);
    for (let count = 0; count < deals; count++) tab.play(engine.deal());
    return tab.getSession().entry;
  });
  expect(gamesIn(storage)).toEqual(expect.arrayContaining(tries));
  expect(tries[0].id).not.toBe(tries[1].id);
});

test('a deal counts once, a win mends its loss, and deals with no move do not pile up', () => {
  const storage = storageOf();
  const tab = openTab(storage);
  for (let seed = 10; seed > 0; seed--) tab.begin({ kind: 'Any' }, engine.createGame({ seed }));
  expect(gamesIn(storage)).toHaveLength(1);
  tab.play(...engine.playedActions(playOut(start, { care: 0 }).at(-1)));
  expect(recordIn(tab, storage)).toEqual({ games: 1, wins: 0, streak: 0, bestStreak: 0 });
  winDealOne(tab);
  winDealOne(tab);
  expect(recordIn(tab, storage)).toEqual({ games: 1, wins: 1, streak: 1, bestStreak: 1 });
});

test.each([1, 9, 10])(
  'after %i moves, a new move erases them if Undo took them back, and keeps them after Restart',
  (count) => {
    const triesAfter = (goBack) => {
      const storage = storageOf();
      const tab = openTab(storage);
      tab.begin({ kind: 'By number' }, start);
      for (let move = 0; move < count; move++) tab.play(engine.deal());
      goBack(tab);
      openTab(storage).play(engine.legalActions(start)[1]);
      return gamesIn(storage).length;
    };
    expect(triesAfter((tab) => tab.goTo(0))).toBe(2);
    expect(triesAfter((tab) => Array.from({ length: count }, tab.undo))).toBe(1);
  },
);

test('one deal that the first release finished under two variants is two games', () => {
  const saves = [16, 8].map((reserveCount) =>
    engine.saveGame(playOut(engine.createGame({ seed: 7, reserveCount })).at(-1)),
  );
  const storage = storageOf({ 'royal-rendezvous': saves[0], 'royal-rendezvous.earlier': saves[1] });
  expect(recordIn(openTab(storage), storage).games).toBe(2);
});

// Each was written by that release's own page. Never regenerate them.
test.each([
  ['first', { games: 1, wins: 1, streak: 1, bestStreak: 1 }],
  ['second', { games: 4, wins: 3, streak: 3, bestStreak: 3 }],
  ['third', { games: 2, wins: 2, streak: 2, bestStreak: 2 }],
  ['fourth', { games: 2, wins: 1, streak: 0, bestStreak: 1 }],
])("the %s release's store opens with every game, turn and result", (name, record) => {
  const items = JSON.parse(readFileSync(`test/fixtures/web-store-${name}.json`, 'utf8'));
  const saves = [items['royal-rendezvous'], items['royal-rendezvous.earlier']].join('\n').trim().split('\n');
  const old = items[KEY] ? JSON.parse(items[KEY]).games : saves.map((save) => ({ save }));
  const storage = storageOf({ ...items });
  const tab = openTab(storage);
  expect(recordIn(tab, storage)).toEqual(record);
  expect(gamesIn(storage).length).toEqual(old.length);

  for (const [at, entry] of gamesIn(storage).entries()) {
    const { save, automatic = JSON.parse(save).automatic ?? [] } = old[at];
    const game = engine.loadGame(entry.save);
    const line = [...engine.playedActions(game), ...game.redoList];
    expect(engine.formatShareCode(game)).toBe(engine.formatShareCode(engine.loadGame(save)));
    expect(line.map((action) => Boolean(action.automatic))).toEqual(
      line.map((_, step) => automatic.includes(step + 1)),
    );
    // Its link must not erase its result.
    openTab(storage, game);
  }
  expect(recordIn(tab, storage)).toEqual(record);
});

test('imports point one way, and only the worker loads the solver and the bots', () => {
  const ORDER = ['games', 'coach', 'session', 'panel', 'table', 'dialogs'];
  const files = readdirSync(SOURCE, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\/.*\.tsx?$/.test(file));
  const rank = (file) => ORDER.indexOf(file.split('/')[0]);
  const upward = files.flatMap((file) => {
    const imports = [
      ...readFileSync(`${SOURCE}/${file}`, 'utf8').matchAll(/^import (type )?[^;]*from '(.+)';/gm),
    ];
    const isWrong = ([, isType, path]) =>
      path.startsWith('.')
        ? rank(posix.join(posix.dirname(file), path)) > rank(file)
        : /\/(solver|bots)$/.test(path) && !isType && file !== 'coach/worker.ts';
    return imports.filter(isWrong).map(([line]) => `${file}: ${line}`);
  });
  expect(files.length).toBeGreaterThan(20);
  expect(upward).toEqual([]);
});
