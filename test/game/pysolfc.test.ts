import { describe, expect, test } from 'vitest';
import { applyAction, createGame, deal, gameStatus, legalActions } from '../../src/index.js';
import { code, codes } from '../support/oracle.js';
import { hasReference, readReference } from '../support/reference.js';

const name = ({ type, from, to }) =>
  type === 'deal' ? type : `${from.replace('waste', 'w').replace('reserve-', 'r')}>${to.split('-')[0]}`;

describe.skipIf(!hasReference)('recordings of PySolFC', () => {
  test('every deal number deals the same cards', () => {
    const deals = readReference('pysolfc-deals.jsonl');
    expect(deals.length).toBeGreaterThan(300);
    for (const { number, cards } of deals) {
      const { reserves, stock } = createGame({ seed: number });
      expect(codes([...reserves, ...stock.toReversed()]), number).toBe(cards);
    }
  });

  test('every step of every game matches', () => {
    const games = readReference('pysolfc-games.jsonl');
    expect(games).toHaveLength(80);
    for (const { number, steps, result } of games) {
      let game = applyAction(createGame({ seed: number, rules: 'pysol' }), deal());
      for (const step of steps) {
        const legal = legalActions(game);
        game = applyAction(
          game,
          legal.find((action) => name(action) === step.move),
        );
        expect({
          legal: legal.map(name).sort(),
          move: step.move,
          reserves: codes(game.reserves),
          waste: code(game.waste.at(-1)),
          stock: game.stock.length,
        }).toEqual(step);
      }
      expect(gameStatus(game)).toBe(result);
    }
  });
});
