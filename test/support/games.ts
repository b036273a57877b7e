import fc from 'fast-check';
import { hashText } from '../../src/base/hash.js';
import { seededRandom } from '../../src/base/random.js';
import { applyAction, createGame, legalActions, parseActions, restart, undo } from '../../src/index.js';
import { FOUNDATIONS, RULE_SETS, sequence } from './oracle.js';

/** `PROPERTY_SCALE=100 npm test` runs every property at 100 times its size. */
export const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
/** `PROPERTY_SEED=7 npm test` meets other cases than CI does. */
export const SEED = Number(process.env.PROPERTY_SEED ?? 104);

export function check(runs, ...property) {
  fc.assert(fc.property(...property), { seed: SEED, numRuns: Math.ceil(runs * SCALE) });
}

/** The state after some moves in the notation, from deal 1 unless a start is given. */
export const after = (moves, start = createGame({ seed: 1 })) =>
  parseActions(moves).reduce(applyAction, start);

/** Every state of a game played to its end. A `care` of 1 follows the traditional tip; 0 is random. */
export function playOut(start, { care = 1, luck = 0 } = {}) {
  const random = seededRandom(luck);
  const states = [start];
  for (let legal = legalActions(start); legal.length > 0; legal = legalActions(states.at(-1))) {
    if (states.length > 200) throw new Error('The game does not end.');
    const game = states.at(-1);
    const tip = game.waste.at(-1)?.rank <= 7 ? (legal[1] ?? legal[0]) : legal[0];
    states.push(applyAction(game, random() < care ? tip : legal[Math.floor(random() * legal.length)]));
  }
  return states;
}

export const anyRules = fc.constantFrom(...RULE_SETS);

export const anyGame = (rules = anyRules) =>
  fc
    .record({ rules, seed: fc.bigInt(0n, 10n ** 20n), care: fc.constantFrom(0, 0.9, 1), luck: fc.nat() })
    .map(({ care, luck, ...options }) => playOut(createGame(options), { care, luck }));

export const anyState = fc.tuple(anyGame(), fc.nat()).map(([states, at]) => states[at % states.length]);

/**
 * A table from the few cards that a test cares about. `tops` names top cards of foundations, and the
 * other piles are as dealt (or complete, if `rest` is 'played'). The spare cards fill the reserves,
 * highest first, and then go to the bottom of the pile that `rest` names.
 */
export function table({
  rules = 'standard',
  tops = {},
  reserves = '',
  waste = '',
  stock = '',
  rest = 'stock',
}) {
  const foundations = {};
  const spare = [];
  for (const id of FOUNDATIONS) {
    const cards = sequence(rules, id);
    const dealt = id.startsWith('king') ? 0 : 1;
    const height = id in tops ? cards.indexOf(tops[id]) + 1 : rest === 'played' ? cards.length : dealt;
    foundations[id] = cards.slice(0, height);
    spare.push(...cards.slice(height));
  }
  const take = (text) =>
    (text.match(/\S+/g) ?? []).map((card) => spare.splice(spare.indexOf(card), 1) && card);
  const position = { foundations, reserves: take(reserves), waste: take(waste), stock: take(stock) };
  const order = (card) => 'A23456789TJKQ'.indexOf(card[0]);
  spare.sort((a, b) => order(a) - order(b));
  while (position.reserves.length < 16) position.reserves.push(spare.pop() ?? null);
  position[rest === 'played' ? 'waste' : rest].unshift(...spare);
  return createGame({ rules, position });
}

/** What a call throws, or `undefined`. */
export function thrown(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

/** Any state, begun from a deal number, from cards or from a position, and perhaps with a redo list. */
export const anyHistory = fc
  .tuple(anyState, fc.constantFrom('seed', 'cards', 'position'), fc.nat(), fc.nat(4))
  .map(([state, origin, at, undos]) => {
    const { rules, reserves, stock } = restart(state);
    const options =
      origin === 'cards' ? { cards: [...reserves, ...stock.toReversed()] } : { position: state };
    const states =
      origin === 'seed' ? [state] : playOut(createGame({ ...options, rules }), { care: 0.8, luck: at });
    return Array.from({ length: undos }).reduce((game) => undo(game), states[at % states.length]);
  });

/** Adds a share code's checksum, so that a test can reach the checks behind it. */
export function signed(body) {
  const digits = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
  return (
    body + [3, 2, 1, 0].map((place) => digits[Math.floor((hashText(body) >>> 9) / 62 ** place) % 62]).join('')
  );
}
