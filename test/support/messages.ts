// One of each refusal and error.
import { expect } from 'vitest';
import { errorInGerman } from '../../docs/examples/german/errors.js';
import * as bots from '../../src/bots.js';
import { findDeal } from '../../src/game/deal-search.js';
import * as engine from '../../src/index.js';
import { signed, table, thrown } from './games.js';

const { createGame, deal, moveToFoundation: move, playerView } = engine;
const game = table({ rules: 'strict', tops: { 'even-hearts': 'QH' }, reserves: '5H KS' });
const first = createGame({ seed: 1 });
const result = bots.runArena(bots.greedyBot, { count: 1 });
export const load = (change) => () =>
  engine.loadGame(JSON.stringify({ ...JSON.parse(engine.saveGame(first)), ...change }));
const place = (change) => () => createGame({ rules: 'strict', position: { ...first, ...change } });

const REFUSALS = [
  ...[
    null,
    move('waste', 'odd-hearts'),
    move('odd-clubs', 'odd-hearts'),
    move('reserve-1', 'king-spades'),
  ].map((action) => engine.checkAction(game, action)),
  ...['odd-clubs', 'odd-hearts', 'even-hearts', 'reserve-1', 'hand'].map((to) =>
    engine.checkAction(game, move('reserve-0', to)),
  ),
  ...[
    { rest: 'played' },
    { rules: 'classic', rest: 'waste' },
    { tops: { 'odd-clubs': 'JC' }, rest: 'played' },
  ].map((cards) => engine.checkAction(table(cards), deal())),
  engine.tapAction(game, 'reserve-0'),
  ...['?', '3C', '5H'].map((text) =>
    engine.parseMove(table({ tops: { 'straight-hearts': '4H', 'odd-hearts': '3H' }, reserves: '5H' }), text),
  ),
  ...['reserve_7', 'card 4', 'the king', 'the 7', '4c on 3c'].map((text) => engine.parseMove(first, text)),
  engine.parseMove(createGame({ seed: 9 }), '13 s'),
  ...['hm', '9', '4. d'].map((text) => bots.parseReply(first, text, engine.legalActions(first))),
];

const report = { deal: '1', outcome: 'won', rules: 'standard', reserveCount: 16 };
const [, played] = engine.applyAction(first, move('reserve-0', 'odd-diamonds')).log;
const ERRORS = [
  ...[true, 2 ** 53, '', '-1', '1e4', '1.5', '1,23', 'x', '1'.repeat(201), 'ms9999999999'].map(
    (seed) => () => createGame({ seed }),
  ),
  ...[
    7,
    { rules: 'x' },
    { reserveCount: 3 },
    { seed: 1, cards: '' },
    { cards: 'QH X' },
    { cards: [{ rank: 3, suit: 'coins' }] },
    { cards: [{ rank: 30, suit: 'clubs' }] },
    { sead: 1 },
    { cards: Array(1001) },
    { cards: ' '.repeat(1_000_001) },
  ].map((options) => () => createGame(options)),
  ...[
    { waste: '5H' },
    { reserves: '5H' },
    { reserves: first.reserves.with(1, null) },
    { foundations: { 'odd-clubs': '4C' } },
    { foundations: { 'king-clubs': 'KC' } },
    { foundations: { odd: '' } },
  ].map(place),
  ...[
    { actions: 'd wsC' },
    { actions: 'x' },
    { seed: 'x' },
    { version: 0 },
    { version: 9 },
    { rules: null },
    { format: 1 },
  ].map(load),
  ...['', '{', '{:}'].map((text) => () => engine.loadGame(text)),
  ...['x', signed('9-'), `${signed('9-')} ${signed('8-')}`].map((code) => () => engine.parseShareCode(code)),
  ...[{ waste: [first.reserves[0]] }, { seed: '01' }, { log: 1 }].map(
    (change) => () => engine.validateState({ ...first, ...change }),
  ),
  ...[[null], first.log].map((events) => () => engine.applyEvents(playerView(first), events)),
  ...[{}, result, { ...result, label: 'x' }].map((other) => () => bots.mergeResults([result, other])),
  () => engine.createView({ reserves: first.reserves, stockCount: 1 }),
  () => engine.saveGame({ ...first, log: [] }),
  () => engine.undo(playerView(first)),
  () => bots.hint(first),
  () => bots.hint(engine.applyEvents(playerView(first), [played])),
  () => bots.summarizeGames([report], []),
  () => [...findDeal({ from: 1 }, 1, () => false)],
  () => bots.runArena(async () => null, { count: 1 }),
  () => bots.policyBot(() => 1)(playerView(first)),
  () => new bots.Environment().step(0),
  () => new bots.Simulator(first).observe([]),
].map(thrown);

export const MESSAGES = [...REFUSALS, ...ERRORS];

const valuesIn = (data) =>
  typeof data === 'object' && data ? [data, ...Object.values(data).flatMap(valuesIn)] : [data];

export function expectTranslatable({ message, details, action, choices }) {
  expect(JSON.parse(JSON.stringify(details))).toStrictEqual(details);
  expect(errorInGerman(details)).toMatch(/^(?!.*(undefined|NaN|object|Das geht nicht))\S.+\.$/s);

  const values = valuesIn([details, action, choices]);
  const cards = message.match(/\w+ of (clubs|spades|hearts|diamonds)/g) ?? [];
  const piles =
    message.toLowerCase().match(/reserve \d+|\w+ (clubs|spades|hearts|diamonds) foundation/g) ?? [];
  const isPile = (value) => /^(reserve|straight|odd|even|king)-(\d+|\w+s)$/.test(value);
  expect(values.filter((value) => value?.rank && value.suit).map(engine.cardName)).toEqual(
    expect.arrayContaining(cards),
  );
  expect(values.filter(isPile).map(engine.pileName)).toEqual(expect.arrayContaining(piles));
}
