import { Clause } from './clauses.js';
import { type Literal, not, variableOf } from './literals.js';
import { NO_REASON, type Propagator } from './propagator.js';
import type { VariableOrder } from './variable-order.js';

/** What is known of a variable during one analysis. */
enum Mark {
  None,
  /** It is in the clause, or follows from those that are. */
  Implied,
  NotImplied,
}

/** How many reasons deep to look for a literal that the rest of the clause implies. */
const MAX_DEPTH = 30;

/** Turns a conflict into a clause that rules out its cause. */
export class ConflictAnalysis {
  /** The learned clause. Its first literal is the only one of the last level, and its second is the next latest. */
  readonly learned: Int32Array;
  size = 0;
  glue = 0;
  /** The level at which the clause forces its first literal. */
  backLevel = 0;

  private readonly marks: Uint8Array;
  private readonly marked: Int32Array;
  private markedCount = 0;
  /**
   * Reasons as they are written out, one after another. A reason names a variable at most once, and none is begun in
   * the second half, so each fits.
   */
  private readonly scratch: Int32Array;
  /** By level: the last conflict whose clause had a literal of it. */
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

  /** Replaces literals of the last level by their reasons, latest first, until one is left. */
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

  /** Drops each literal that follows from the others. */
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
        // A literal depends on its level's decision, so it cannot follow from a clause that has none of that level.
        const isImplied =
          this.stamps[level] === this.stamp && this.hasImpliedReason(scratch[at], end, depth + 1);
        this.mark(variable, isImplied ? Mark.Implied : Mark.NotImplied);
      }
      if (marks[variable] === Mark.NotImplied) return false;
    }
    return true;
  }

  /** Counts the clause's levels, and moves its latest literal but one to second place. */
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
