// Calls every export of the package, and every method of its classes, with what a careless caller might pass.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createGame, isGameError, legalActions, playerView, saveGame, seededRandom } from 'royal-rendezvous';
import { greedyBot, runArena } from 'royal-rendezvous/bots';
import { expect, test } from 'vitest';
import { playOut, SCALE, SEED } from './support/games.js';

const entries = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports).filter(
  (path) => !path.endsWith('.json'),
);
const modules = await Promise.all(
  entries.map((path) => import(/* @vite-ignore */ `../dist/${path === '.' ? 'index' : path}.js`)),
);
const exported = modules.flatMap(Object.entries).filter(([, value]) => typeof value === 'function');

const states = playOut(createGame({ seed: 1 }));
const sound = [states[0], states[3], states.at(-12), states.at(-1)].flatMap((state) => [
  state,
  playerView(state),
]);
const junk = fc.constantFrom(
  ...[
    undefined,
    null,
    true,
    0,
    1,
    5,
    -1,
    1.5,
    Number.NaN,
    5n,
    Symbol('junk'),
    '',
    'QH',
    'waste',
    'reserve-0',
    'odd-clubs',
    'strict',
    '__proto__',
  ],
  ...[
    [],
    [null],
    [{}],
    Array(2),
    {},
    Object.create(null),
    () => {},
    new Int32Array(3),
    new Int32Array(400),
    new Date(0),
  ],
);

/** A copy with one part, at any depth, dropped or replaced. */
function damaged(value, [choice, ...rest], replacement) {
  const keys = Object.keys(value);
  const key = keys[choice % keys.length];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  const goesOn = rest.length > 0 && typeof value[key] === 'object' && value[key] !== null;
  copy[key] = goesOn ? damaged(value[key], rest, replacement) : replacement;
  return copy;
}
const spoilt = (values) =>
  fc
    .tuple(fc.constantFrom(...values), fc.array(fc.nat(500), { minLength: 1, maxLength: 4 }), junk)
    .map((parts) => damaged(...parts));
const withoutEmptyLists = (game) =>
  JSON.parse(JSON.stringify(game, (_, value) => (value?.length === 0 ? undefined : value)));

const others = [
  ...legalActions(states[0]).slice(0, 2),
  ...states[3].log,
  states[3].log.slice(1),
  [runArena(greedyBot, { count: 2, rival: greedyBot })],
  { count: 1, rules: 'strict', reserveCount: 12, from: 1, deals: undefined, signal: undefined },
  { maxNodes: 100, timeLimitMs: 50 },
  { difficulty: 'hard', from: 1 },
  { seed: 1, rules: 'strict', game: undefined },
  { width: 40 },
  { reserves: states[0].reserves, waste: [], foundations: {}, stockCount: 76 },
  { position: states[3] },
];
const argument = fc.oneof(
  junk,
  spoilt(sound),
  fc
    .tuple(fc.constantFrom(...sound), fc.constantFrom('redoList', 'stock', 'stockCount', 'seed'), junk)
    .map(([game, field, value]) => ({ ...game, [field]: value })),
  fc.constantFrom(...sound, ...sound.map(withoutEmptyLists)),
  fc.constantFrom(...others, greedyBot, saveGame(states[3]), seededRandom(1)),
  spoilt(others),
);
const argumentLists = fc.sample(fc.tuple(argument, argument), { seed: SEED, numRuns: 400 * SCALE });

async function rawErrors(call) {
  const raw = new Set();
  for (const list of argumentLists) {
    try {
      await call(...list);
    } catch (error) {
      if (!isGameError(error)) raw.add(error.stack.split('\n').slice(0, 3).join());
    }
  }
  return [...raw];
}

test('the list of exports is found', () => expect(exported.length).toBeGreaterThan(50));

test.each(exported)(
  '%s gives a result or a coded error',
  async (_, value) => {
    if (!/^class\b/.test(String(value))) return expect(await rawErrors(value)).toEqual([]);
    expect(await rawErrors((...list) => new value(...list))).toEqual([]);
    const makeOne = () => (value.length > 0 ? new value(states[3]) : new value());
    for (const method of Object.getOwnPropertyNames(value.prototype).slice(1)) {
      const instance = makeOne();
      if (typeof instance[method] === 'function')
        expect(await rawErrors((...list) => instance[method](...list)), method).toEqual([]);
    }
  },
  120_000,
);
