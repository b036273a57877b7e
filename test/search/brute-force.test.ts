// Each search, on its own, against a brute force that shares no code with it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packTable } from '../../src/game/packed-table.js';
import { applyAction, gameStatus, seededRandom } from '../../src/index.js';
import { ActionWriter } from '../../src/search/action-writer.js';
import { Board } from '../../src/search/board.js';
import { DepthFirstSearch } from '../../src/search/depth-first/depth-first-search.js';
import { Planner } from '../../src/search/planner.js';
import { not } from '../../src/search/sat/literals.js';
import { SatSearch } from '../../src/search/sat/sat-search.js';
import { SatSolver } from '../../src/search/sat/sat-solver.js';
import { Verdict } from '../../src/search/verdict.js';
import { bruteForce } from '../support/brute-force.js';
import { check, SCALE, table } from '../support/games.js';
import { RULE_SETS } from '../support/oracle.js';
import { endings, reducedGame } from '../support/reduced.js';

/** The verdict of one kind of search. A win is replayed through the engine. */
function verdictOf(Kind, game) {
  const board = new Board().load(game);
  const writer = new ActionWriter(packTable(game), board);
  const search = new Kind(board);
  let outcome = Verdict.Unknown;
  while (outcome === Verdict.Unknown) outcome = search.run(Number.POSITIVE_INFINITY);
  if (outcome === Verdict.Unwinnable) return 'unwinnable';
  const actions = Array.from(search.line(), (step) => writer.step(step));
  for (let action = writer.play(); action; action = writer.play()) actions.push(action);
  expect(gameStatus(actions.reduce(applyAction, game))).toBe('won');
  return 'winnable';
}

/** A planner that is told the truth about each plan must find a winning one at every deal, if there is one. */
function plannerVerdict(game) {
  const board = new Board().load(game);
  const wins = () => new DepthFirstSearch(board).decide(Number.POSITIVE_INFINITY) === Verdict.Winnable;
  const evaluate = () => {
    board.deal();
    const value = Number(wins());
    board.takeBack();
    return value;
  };
  const planner = new Planner(board, { evaluate }, 64);
  while (board.stockSize() > 0) {
    planner.makePlans();
    if (planner.values[planner.best] === 0) return 'unwinnable';
    planner.playPops(planner.best);
    expect(board.credit()).toBeGreaterThanOrEqual(0);
    board.deal();
  }
  return wins() ? 'winnable' : 'unwinnable';
}

test.each(RULE_SETS)(
  'every search agrees with brute force on reduced %s games',
  { tags: 'long' },
  (rules) => {
    const won = table({ rules, rest: 'played' });
    const random = seededRandom(rules);
    const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
    for (let round = 0; round < 400 * SCALE; round++) {
      const game = reducedGame(won, random);
      const verdicts = [verdictOf(DepthFirstSearch, game), verdictOf(SatSearch, game), plannerVerdict(game)];
      const truth = bruteForce(game, (nodes) => nodes > 20_000);
      expect(verdicts, `round ${round}`).toEqual(Array(3).fill(truth === 'unknown' ? verdicts[0] : truth));
      counts[truth]++;
    }
    // A run at a fraction of the size may meet few of one kind.
    if (SCALE >= 1)
      expect(Math.min(counts.winnable, counts.unwinnable), JSON.stringify(counts)).toBeGreaterThan(
        60 * SCALE,
      );
  },
);

test('both searches agree with brute force on every small ending', () => {
  const truths = new Set();
  for (const game of RULE_SETS.flatMap((rules) => [...endings(table({ rules, rest: 'played' }))])) {
    const truth = bruteForce(game, () => false);
    expect(verdictOf(DepthFirstSearch, game)).toEqual(truth);
    expect(verdictOf(SatSearch, game)).toEqual(truth);
    truths.add(truth);
  }
  expect(truths.size).toBe(2);
});

test('the satisfiability solver agrees with a trial of every assignment', () => {
  const SIZE = 10;
  const anyLiteral = fc.tuple(fc.nat(SIZE - 1), fc.boolean());
  const distinct = (minLength, maxLength) =>
    fc.uniqueArray(anyLiteral, { minLength, maxLength, selector: ([variable]) => variable });
  const anyClauses = fc.array(fc.oneof(distinct(1, 4), distinct(3, 4), distinct(3, 4)), {
    maxLength: 45,
    size: 'max',
  });
  const outcomes = new Set();
  check(300, anyClauses, distinct(0, SIZE), fc.nat(4), (clauses, members, most) => {
    const sat = new SatSolver(SIZE + 1);
    const variables = Array.from({ length: SIZE }, () => sat.newLiteral());
    const literalOf = ([variable, sign]) => (sign ? variables[variable] : not(variables[variable]));
    for (const clause of clauses) sat.addClause(...clause.map(literalOf));
    sat.addLimit(members.map(literalOf), most);

    const satisfies = (isTrue) =>
      clauses.every((clause) => clause.some(isTrue)) && members.filter(isTrue).length <= most;
    const isPossible = [...Array(2 ** SIZE).keys()].some((bits) =>
      satisfies(([variable, sign]) => Boolean((bits >> variable) & 1) === sign),
    );
    expect(sat.solve(Number.POSITIVE_INFINITY)).toBe(isPossible ? Verdict.Winnable : Verdict.Unwinnable);
    if (isPossible) expect(satisfies((literal) => sat.isTrue(literalOf(literal)))).toBe(true);
    outcomes.add(isPossible);
  });
  expect(outcomes.size).toBe(2);
});
