import { expect, test } from 'vitest';
import { runWork } from '../../src/base/work.js';
import { Endgame } from '../../src/bots/endgame.js';
import { hint } from '../../src/bots.js';
import { applyAction, parseShareCode, playerView } from '../../src/index.js';
import { Network } from '../../src/neural-network/network.js';
import { parseWeights } from '../../src/neural-network/weight-text.js';
import { WEIGHT_TEXT, WEIGHT_UNIT } from '../../src/neural-network/weights.js';
import { Board } from '../../src/search/board.js';
import { solve } from '../../src/solver.js';

/** Endgames with a deep waste that are won whatever the stock holds, but only by commits that a narrow planner drops. */
const DEEP_WINS = [
  '12nlN8MU-002002000001000200001000012001002100020110010101040000401000101030200103000100103000000000000000000000-0-PweV',
  '10nlN8CC-0405006070100100100502000000000000000040020000000100000000000000000000000000000000000-0-NbP2',
  '13nlN9GJ-0202030040201000103040205001050003000010000010000000000000000000000000000000000000000000-0-K5ck',
  '11nlN8ab-01000000020304010104000008000000108000000200000000000000000000000000000000000000000-0-5cWv',
];

test.each(DEEP_WINS)('a deep waste that is won on every order gets a full chance: %s', (code) => {
  expect(hint(playerView(parseShareCode(code))).winChance).toBe(1);
});

test.each(DEEP_WINS)('with no budget at all, every order is still played out: %s', (code) => {
  const board = new Board().load(playerView(parseShareCode(code)));
  const endgame = new Endgame(board, new Network(parseWeights(WEIGHT_UNIT, WEIGHT_TEXT)));
  expect(runWork(endgame.withBudget(0, endgame.chance())).chance).toBe(1);
});

test('the solver decides a position with one card in the stock, or none, on no budget', () => {
  let game = parseShareCode(DEEP_WINS[0]);
  const verdicts = new Map();
  for (const action of solve(game).actions) {
    game = applyAction(game, action);
    if (!verdicts.has(game.stock.length))
      verdicts.set(game.stock.length, solve(game, { maxNodes: 0 }).verdict);
  }
  expect(verdicts.get(1)).toBe('winnable');
  expect(verdicts.get(0)).toBe('winnable');
});
