// Conflict analysis for the SAT solver. It learns the clause at the first unique implication point (1UIP), and then
// shortens it by recursive clause minimization. A learned clause always follows from the existing clauses.

import { Clause } from './clauses.js';
import { type Literal, not, variableOf } from './literals.js';
import { NO_REASON, type Propagator } from './propagator.js';
import type { VariableOrder } from './variable-order.js';

/** The state of a variable during the analysis of one conflict. */
enum Mark {
  None,
  /** The variable's literal is in the learned clause, or is implied by literals that are. */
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
   * A stack of the reason clauses being examined, with room for two literals per variable. It cannot overflow: a clause
   * has at most one literal per variable, and `hasImpliedReason` pushes a clause only if the stack is at most half
   * full.
   */
  private readonly scratch: Int32Array;
  /**
   * A set of decision levels: those of the learned clause's literals. A level is in the set if
   * `stamps[level] === stamp`, so incrementing `stamp` empties the set.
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
   * Builds the learned clause by resolution. It starts with the conflicting clause, and replaces the most recently
   * assigned literal with the other literals of the clause that forced it. It repeats that until only one literal of
   * the current decision level is left.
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

  /** Clause minimization: removes each literal of the learned clause that the other literals imply. */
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
        // The learned clause can imply this literal only if it has a literal from the same decision level. Test that
        // first, to avoid the recursion.
        const isImplied =
          this.stamps[level] === this.stamp && this.hasImpliedReason(scratch[at], end, depth + 1);
        this.mark(variable, isImplied ? Mark.Implied : Mark.NotImplied);
      }
      if (marks[variable] === Mark.NotImplied) return false;
    }
    return true;
  }

  /**
   * Computes `glue` (the number of decision levels in the learned clause) and `backLevel`. It also moves a literal from
   * `backLevel` to index 1, because a clause watches its first two literals.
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
