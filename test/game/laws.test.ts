// Further laws of the engine, over whole games. Conservation and foundation order are in `properties.test.ts`.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyAction, checkAction, gameStatus, legalActions } from '../../src/index.js';
import { anyGame, check, SCALE, thrown } from '../support/games.js';
import { allCards, EVERY_ACTION, isLegal, RULE_SETS } from '../support/oracle.js';

const isDeeplyFrozen = (value) =>
  typeof value !== 'object' ||
  value === null ||
  (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));

function rebuild(log) {
  const { stockCount, waste, reserves, foundations } = structuredClone(log[0]);
  const table = { stockCount, waste, reserves, foundations };
  for (const { card, from, to } of log.filter((event) => event.card)) {
    if (from === 'stock') table.stockCount--;
    else if (from === 'waste') expect(waste.pop()).toEqual(card);
    else expect(reserves.splice(Number(from.slice(8)), 1, null)).toEqual([card]);
    if (to.startsWith('reserve')) reserves[Number(to.slice(8))] = card;
    else (to === 'waste' ? waste : foundations[to]).push(card);
  }
  return table;
}

describe.each(RULE_SETS)('%s', (rules) => {
  const games = anyGame(fc.constant(rules));

  test('legalActions, checkAction and applyAction agree with the rules on every possible action', () => {
    check(10, games, fc.nat(), (states, at) => {
      for (const game of [states[at % states.length], states.at(-1 - (at % 30))]) {
        const legal = EVERY_ACTION.filter((action) => isLegal(game, action));
        expect(legalActions(game)).toEqual(legal);
        for (const action of EVERY_ACTION) {
          const { ok, ...refusal } = checkAction(game, action);
          const error = thrown(() => applyAction(game, action));
          expect(ok).toBe(legal.includes(action));
          expect(error?.code).toEqual(refusal.code);
          expect(error?.message).toEqual(refusal.message);
        }
      }
    });
  });

  test('inputs are never changed or frozen, results are deeply frozen, and copies play on', () => {
    check(10, games, fc.nat(), (states, at) => {
      const game = states[at % (states.length - 1)];
      const action = legalActions(game).at(-1);
      const next = applyAction(game, action);
      expect(isDeeplyFrozen(game) && isDeeplyFrozen(next)).toBe(true);
      for (const copy of [structuredClone(game), JSON.parse(JSON.stringify(game))]) {
        const result = applyAction(copy, action);
        expect(result).toStrictEqual(next);
        expect(isDeeplyFrozen(result)).toBe(true);
        expect(copy).toStrictEqual(game);
        expect([action, copy, copy.log, copy.reserves, ...allCards(copy)].some(Object.isFrozen)).toBe(false);
      }
    });
  });

  test('the log alone rebuilds the visible position, and names no unseen card', () => {
    check(10, games, fc.nat(), (states, at) => {
      for (const { log, stock, waste, reserves, foundations } of [
        states[at % states.length],
        states.at(-1),
      ]) {
        expect(rebuild(log)).toEqual({ stockCount: stock.length, waste, reserves, foundations });
        const text = JSON.stringify(log);
        expect(stock.filter(({ id }) => text.includes(id))).toEqual([]);
      }
    });
  });

  test('every game ends, and the generator reaches wins as well as losses', () => {
    const endings = new Set();
    check(25, games, (states) => {
      const last = states.at(-1);
      const won = Object.values(last.foundations).flat().length === 104;
      expect(states.length - 1).toBeLessThanOrEqual(76 + 92);
      expect(states.map(gameStatus)).toEqual([
        ...Array(states.length - 1).fill('playing'),
        won ? 'won' : 'lost',
      ]);
      expect(last.log.filter(({ type }) => /Won|Lost/.test(type))).toEqual([last.log.at(-1)]);
      expect(last.log.at(-1)).toEqual({ step: states.length - 1, type: won ? 'gameWon' : 'gameLost' });
      endings.add(gameStatus(last));
    });
    // A run at a fraction of the size may miss one.
    if (SCALE >= 1) expect([...endings].sort()).toEqual(['lost', 'won']);
  });
});
