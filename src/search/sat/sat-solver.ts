// A small SAT solver using conflict-driven clause learning (CDCL), with VSIDS, phase saving and restarts. It also
// supports "at most k" constraints. It contains nothing specific to the game.
//
// It measures its effort by counting operations, not time. So it can be paused and resumed, and it is deterministic.

import { lowestBit } from '../../base/bits.js';
import { assert } from '../../base/errors.js';
import { Verdict } from '../verdict.js';
import { ConflictAnalysis } from './conflicts.js';
import { FALSE, type Literal, literalOf, not, variableOf } from './literals.js';
import { NO_REASON, Propagator } from './propagator.js';
import { VariableOrder } from './variable-order.js';

const CONFLICTS_PER_RESTART = 30;
const MAX_RESTART_FACTOR = 32;
const CONFLICTS_PER_REDUCTION = 2000;
/** The cost of storing one literal of a new clause, in units of `work`. */
const STORE_WORK = 6;
/** The maximum number of literals in a clause passed to `addClause`. Learned clauses may be longer. */
const MAX_GIVEN_LITERALS = 4;

/** An incremental SAT solver: clauses and constraints can be added between calls of `solve`. */
export class SatSolver {
  private conflicts = 0;
  private readonly state: Propagator;
  private readonly order: VariableOrder;
  private readonly analysis: ConflictAnalysis;
  /**
   * For each variable: the value that it last had (its saved phase), stored as the literal that was true. When the
   * solver next has to guess a value for the variable, it chooses that value again.
   */
  private readonly phases: Int32Array;
  private readonly scratch = new Int32Array(MAX_GIVEN_LITERALS);
  private variableCount = 1;
  private isContradictory = false;
  private restarts = 0;
  private nextRestart = CONFLICTS_PER_RESTART;
  private nextReduction = CONFLICTS_PER_REDUCTION;

  constructor(maxVariables: number) {
    this.state = new Propagator(maxVariables);
    this.order = new VariableOrder(maxVariables);
    this.analysis = new ConflictAnalysis(this.state, this.order, maxVariables);
    this.phases = new Int32Array(maxVariables);
  }

  work(): number {
    return this.state.work;
  }

  /** Creates a variable and returns its positive literal. The solver will try the value false first. */
  newLiteral(): Literal {
    const variable = this.variableCount++;
    assert(variable < this.phases.length, 'there are too many variables');
    this.phases[variable] = not(literalOf(variable));
    this.order.insert(variable);
    return literalOf(variable);
  }

  isTrue(literal: Literal): boolean {
    return this.state.values[literal] > 0;
  }

  /** Whether propagation has already proven this literal true. It may be called only at decision level 0. */
  isForced(literal: Literal): boolean {
    this.assertNoDecision();
    return this.isTrue(literal);
  }

  /**
   * Backtracks to decision level 0. Call this before adding clauses or constraints to a formula that has been solved.
   */
  restart(): void {
    this.backtrack(0);
  }

  /** Adds a clause of up to four literals, of which at least one must be true. */
  addClause(a: Literal, b: Literal = FALSE, c: Literal = FALSE, d: Literal = FALSE): void {
    this.assertNoDecision();
    const { state, scratch } = this;
    const { values } = state;
    if (values[a] > 0 || values[b] > 0 || values[c] > 0 || values[d] > 0) return;
    let size = 0;
    if (values[a] === 0) scratch[size++] = a;
    if (values[b] === 0) scratch[size++] = b;
    if (values[c] === 0) scratch[size++] = c;
    if (values[d] === 0) scratch[size++] = d;
    state.work += size * STORE_WORK;
    if (size === 0) this.isContradictory = true;
    else if (size === 1) state.assign(scratch[0], NO_REASON);
    else state.clauses.add(scratch, size, 0);
  }

  /**
   * Adds the constraint that at most `most` of these literals are true. A literal may be in only one such constraint.
   */
  addLimit(members: readonly Literal[], most: number): void {
    this.assertNoDecision();
    const room = most - members.filter((member) => this.isTrue(member)).length;
    const open = members.filter((member) => this.state.values[member] === 0);
    if (room < 0) this.isContradictory = true;
    else this.state.addLimit(open, room);
  }

  /**
   * Solves the formula. Returns `Winnable` if it is satisfiable, `Unwinnable` if not, and `Unknown` if the work reaches
   * `maxWork`.
   */
  solve(maxWork: number): Verdict {
    const { state } = this;
    while (!this.isContradictory) {
      if (state.work >= maxWork) return Verdict.Unknown;
      const conflict = state.propagate();
      if (conflict !== NO_REASON) this.learn(conflict);
      else if (this.conflicts >= this.nextRestart || state.clauses.isFull()) this.restartAndReduce();
      else if (!this.decide()) return Verdict.Winnable;
    }
    return Verdict.Unwinnable;
  }

  private assertNoDecision(): void {
    assert(this.state.level === 0, 'a decision is in force');
  }

  private decide(): boolean {
    const { state, order } = this;
    while (order.size > 0) {
      const literal = this.phases[order.takeFirst()];
      if (state.values[literal] !== 0) continue;
      state.decide(literal);
      return true;
    }
    return false;
  }

  private learn(conflict: number): void {
    const { state, analysis } = this;
    this.conflicts++;
    this.isContradictory = state.level === 0;
    if (this.isContradictory) return;
    analysis.analyze(conflict);
    this.order.decay();
    this.backtrack(analysis.backLevel);
    const { learned, size, glue } = analysis;
    state.assign(learned[0], size > 1 ? state.clauses.add(learned, size, glue) : NO_REASON);
  }

  private backtrack(level: number): void {
    const { state } = this;
    const end = state.trailSize;
    state.backtrack(level);
    for (let at = state.trailSize; at < end; at++) {
      this.phases[variableOf(state.trail[at])] = state.trail[at];
      this.order.insert(variableOf(state.trail[at]));
    }
  }

  /**
   * Restarts the search. From time to time, it also deletes the learned clauses that have not been used recently.
   *
   * The next restart comes after `CONFLICTS_PER_RESTART` conflicts, times a factor. The factors for successive restarts
   * are 1, 2, 1, 4, 1, 2, 1, 8 and so on, but never more than `MAX_RESTART_FACTOR`.
   */
  private restartAndReduce(): void {
    this.restart();
    this.nextRestart =
      this.conflicts + CONFLICTS_PER_RESTART * Math.min(lowestBit(++this.restarts), MAX_RESTART_FACTOR);
    if (this.conflicts < this.nextReduction && !this.state.clauses.isFull()) return;
    this.nextReduction = this.conflicts + CONFLICTS_PER_REDUCTION;
    this.state.clauses.reduce(this.state.values);
  }
}
