// Conflict analysis for the SAT solver. It learns the clause at the first unique implication point (1UIP), and then
// shortens it by recursive clause minimization. A learned clause always follows from the existing clauses.

import { Clause } from './clauses.js';
import { type Literal, not, variableOf } from './literals.js';
import { NO_REASON, type Propagator } from './propagator.js';
import type { VariableOrder } from './variable-order.js';

/** The state of a variable during the analysis of one conflict. */
enum Mark {
  None,
  /** The variable is in the learned clause, or its value follows from the values of the variables in that clause. */
  Implied,
  NotImplied,
}

/** The recursion limit for clause minimization. */
const MAX_DEPTH = 30;

/** Derives a learned clause from a conflict. After `analyze`, the result is in the public fields. */
export class ConflictAnalysis {
  /**
   * The learned clause. Its first literal is the asserting literal: the only one from the decision level of the
   * conflict. Its second literal has the highest decision level among the rest.
   */
  readonly learned: Int32Array;
  size = 0;
  glue = 0;
  /** The decision level to backjump to. At that level, the learned clause forces its first literal. */
  backLevel = 0;

  private readonly marks: Uint8Array;
  private readonly marked: Int32Array;
  private markedCount = 0;
  /**
   * Working space for the literals of the clauses that are being examined. `hasImpliedReason` uses it as a stack, with
   * one clause for each level of recursion.
   *
   * It cannot overflow. With n variables, its length is 2n, and a clause has at most n literals. A clause is pushed
   * only while at most n elements are in use.
   */
  private readonly scratch: Int32Array;
  /**
   * The set of decision levels that occur in the learned clause. A level is in the set if `stamps[level] === stamp`, so
   * incrementing `stamp` empties the set.
   */
  private readonly stamps: Int32Array;
  private stamp = 0;

  constructor(
    private readonly state: Propagator,
    private readonly order: VariableOrder,
    variables: number,
  ) {
    this.learned = new Int32Array(variables);
    this.marks = new Uint8Array(variables);
    this.marked = new Int32Array(variables);
    this.scratch = new Int32Array(2 * variables);
    this.stamps = new Int32Array(variables);
  }

  analyze(conflict: number): void {
    this.stamp++;
    this.resolve(conflict);
    this.shorten();
    while (this.markedCount > 0) this.marks[this.marked[--this.markedCount]] = Mark.None;
    this.measure();
  }

  private mark(variable: number, mark: Mark): void {
    this.marks[variable] = mark;
    this.marked[this.markedCount++] = variable;
  }

  /**
   * Builds the learned clause by resolution, starting from the conflicting clause. Each step takes the literal that was
   * assigned last, and finds the clause that forced its value. The other literals of that clause then replace it. The
   * steps end when only one literal of the current decision level is left.
   */
  private resolve(conflict: number): void {
    const { state, scratch, marks, learned } = this;
    const { levels, trail } = state;
    let [reason, pending, place] = [conflict, 0, state.trailSize];
    this.size = 1;
    do {
      if (reason > 0) state.clauses.words[reason + Clause.Used] = 1;
      const end = state.explain(reason, scratch, 0);
      for (let at = 0; at < end; at++) {
        const variable = variableOf(scratch[at]);
        if (marks[variable] !== Mark.None || levels[variable] === 0) continue;
        this.mark(variable, Mark.Implied);
        this.order.bump(variable);
        this.stamps[levels[variable]] = this.stamp;
        if (levels[variable] === state.level) pending++;
        else learned[this.size++] = scratch[at];
      }
      do place--;
      while (marks[variableOf(trail[place])] === Mark.None);
      reason = state.reasons[variableOf(trail[place])];
    } while (--pending > 0);
    learned[0] = not(trail[place]);
  }

  /**
   * Removes redundant literals from the learned clause (clause minimization). A literal is redundant if it must be
   * false whenever the clause's other literals are false.
   */
  private shorten(): void {
    const { learned, size } = this;
    this.size = 1;
    for (let at = 1; at < size; at++)
      if (!this.hasImpliedReason(learned[at], 0, 0)) learned[this.size++] = learned[at];
  }

  private hasImpliedReason(literal: Literal, start: number, depth: number): boolean {
    const { state, scratch, marks } = this;
    const reason = state.reasons[variableOf(literal)];
    if (reason === NO_REASON || depth > MAX_DEPTH || start > marks.length) return false;
    const end = state.explain(reason, scratch, start);
    for (let at = start; at < end; at++) {
      const variable = variableOf(scratch[at]);
      const level = state.levels[variable];
      if (level === 0 || variable === variableOf(literal)) continue;
      if (marks[variable] === Mark.None) {
        // A forced value always depends on another variable of its own decision level. So the value can follow from the
        // learned clause only if that clause has a variable of this level. Test that first, to avoid recursing.
        const isImplied =
          this.stamps[level] === this.stamp && this.hasImpliedReason(scratch[at], end, depth + 1);
        this.mark(variable, isImplied ? Mark.Implied : Mark.NotImplied);
      }
      if (marks[variable] === Mark.NotImplied) return false;
    }
    return true;
  }

  /**
   * Computes `glue` (the number of decision levels in the learned clause) and `backLevel`. It also swaps a literal
   * whose decision level is `backLevel` into index 1. A clause watches its first two literals, and those must be the
   * first to become unassigned when the solver backtracks.
   */
  private measure(): void {
    const { learned, stamps } = this;
    this.stamp++;
    this.glue = 1;
    this.backLevel = 0;
    for (let at = 1; at < this.size; at++) {
      const literal = learned[at];
      const level = this.state.levels[variableOf(literal)];
      if (stamps[level] !== this.stamp) this.glue++;
      stamps[level] = this.stamp;
      if (level <= this.backLevel) continue;
      this.backLevel = level;
      learned[at] = learned[1];
      learned[1] = literal;
    }
  }
}
