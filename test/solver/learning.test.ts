import { describe, expect, test } from 'vitest';
import { applyAction, createGame, gameStatus, parseShareCode, seededRandom } from '../../src/index.js';
import { ActionWriter } from '../../src/search/action-writer.js';
import { Board } from '../../src/search/board.js';
import { LearningSearch } from '../../src/search/learning/learning-search.js';
import { not } from '../../src/search/learning/literals.js';
import { Sat } from '../../src/search/learning/sat.js';
import { Outcome } from '../../src/search/outcome.js';
import { Search } from '../../src/search/search.js';
import { solve } from '../../src/solver/index.js';
import { bruteForce } from '../support/brute-force.js';
import { SCALE, table } from '../support/games.js';
import { RULE_SETS } from '../support/oracle.js';
import { reducedGame } from '../support/reduced.js';
import { hasReference, readReference } from '../support/reference.js';

/** The verdict of clause learning alone. A win is replayed through the engine. */
function learn(game) {
  const board = new Board().load(game);
  const writer = new ActionWriter(game, board);
  const search = new LearningSearch(board);
  let outcome = Outcome.Undecided;
  while (outcome === Outcome.Undecided) outcome = search.run(Number.POSITIVE_INFINITY);
  if (outcome === Outcome.Lost) return 'unwinnable';
  const actions = search.line().map((step) => writer.step(step));
  for (let action = writer.play(); action; action = writer.play()) actions.push(action);
  expect(gameStatus(actions.reduce(applyAction, game))).toBe('won');
  return 'winnable';
}

test.each(RULE_SETS)('clause learning alone agrees with brute force on reduced %s games', (rules) => {
  const won = table({ rules, rest: 'played' });
  const random = seededRandom(`learning ${rules}`);
  const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let round = 0; round < 300 * SCALE; round++) {
    const game = reducedGame(won, random);
    const truth = bruteForce(game, (nodes) => nodes > 20_000);
    if (truth !== 'unknown') expect(learn(game), `round ${round}`).toBe(truth);
    counts[truth]++;
  }
  expect(Math.min(counts.winnable, counts.unwinnable)).toBeGreaterThan(60 * SCALE);
});

test('a board that has been played on gets the verdict of depth-first search', () => {
  const won = table({ rest: 'played' });
  const random = seededRandom('played on');
  const outcomes = new Set();
  for (let round = 0; round < 200 * SCALE; round++) {
    const board = new Board().load(reducedGame(won, random));
    for (let deals = 0; deals < 6; deals++) {
      board.deal();
      board.pop();
      if (board.credit() < 0) board.takeBack();
    }
    const search = new LearningSearch(board);
    let outcome = Outcome.Undecided;
    for (let run = 0; run < 200 && outcome === Outcome.Undecided; run++) outcome = search.run(1e9);
    expect(outcome, `round ${round}`).toBe(new Search(board).finish(1e9));
    outcomes.add(outcome);
  }
  expect(outcomes.size).toBe(2);
});

// Proving this takes thousands of conflicts, so the clauses are thinned on the way.
test.each([
  [8, Outcome.Won],
  [9, Outcome.Lost],
])('%i pigeons and 8 holes', (pigeons, outcome) => {
  const sat = new Sat(200);
  const sits = Array.from({ length: pigeons }, () => Array.from({ length: 8 }, () => sat.newLiteral()));
  for (const holes of sits) sat.addLimit(holes.map(not), 7);
  for (let hole = 0; hole < 8; hole++)
    sat.addLimit(
      sits.map((holes) => holes[hole]),
      1,
    );
  expect(sat.solve(Number.POSITIVE_INFINITY)).toBe(outcome);
});

describe.skipIf(!hasReference)('the reference files', () => {
  // All the deals take minutes, so an ordinary run takes one in twenty.
  const sample = (lines) => lines.filter((_, at) => at % Math.ceil(20 / SCALE) === 0);

  test('every hard position gets its verdict', () => {
    for (const { code, verdict } of readReference('hard-positions.jsonl'))
      expect(solve(parseShareCode(code)).verdict, code).toBe(verdict);
  }, 300_000);

  test('hard deals get their verdicts', () => {
    for (const { cards, rules, verdict } of sample(readReference('hard-deals.jsonl')))
      expect(solve(createGame({ cards, rules })).verdict, cards).toBe(verdict);
  }, 900_000);
});
