import { lowestBit } from '../../base/bits.js';
import { assert } from '../../base/errors.js';
import { Verdict } from '../verdict.js';
import { ConflictAnalysis } from './conflicts.js';
import { FALSE, type Literal, literalOf, not, variableOf } from './literals.js';
import { NO_REASON, Propagator } from './propagator.js';
import { VariableOrder } from './variable-order.js';

const CONFLICTS_PER_RESTART = 30;
const MAX_RESTART_FACTOR = 32;
const CONFLICTS_PER_THINNING = 2000;
/** Storing a literal costs about as much as looking at this many words of watches. */
const STORE_WORK = 6;
/** A clause of the problem has no more literals than `addClause` has parameters. Learned ones may be longer. */
const MAX_GIVEN_LITERALS = 4;

/**
 * A satisfiability solver that learns a clause from each conflict. It knows nothing of cards. Its work is counted, so
 * it can be paused anywhere and gives the same result on every run.
 */
export class Sat {
  private conflicts = 0;
  private readonly state: Propagator;
  private readonly order: VariableOrder;
  private readonly analysis: ConflictAnalysis;
  /** By variable: the literal that it last had, which is tried first the next time. */
  private readonly phases: Int32Array;
  private readonly scratch = new Int32Array(MAX_GIVEN_LITERALS);
  private variableCount = 1;
  private isContradictory = false;
  private restarts = 0;
  private nextRestart = CONFLICTS_PER_RESTART;
  private nextThinning = CONFLICTS_PER_THINNING;

  constructor(maxVariables: number) {
    this.state = new Propagator(maxVariables);
    this.order = new VariableOrder(maxVariables);
    this.analysis = new ConflictAnalysis(this.state, this.order, maxVariables);
    this.phases = new Int32Array(maxVariables);
  }

  work(): number {
    return this.state.work;
  }

  /** A new variable, which is first tried as false. */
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

  /** Whether the clauses alone make this true, as far as is known. With a decision in force, it could be a guess. */
  isForced(literal: Literal): boolean {
    this.assertNoDecision();
    return this.isTrue(literal);
  }

  /** Takes back every decision. Clauses and limits can be added only then. */
  restart(): void {
    this.backtrack(0);
  }

  /** Demands one of up to four literals. */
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

  /** Demands that at most so many of these are true. None may be in another limit. */
  addLimit(members: readonly Literal[], most: number): void {
    this.assertNoDecision();
    const room = most - members.filter((member) => this.isTrue(member)).length;
    if (room < 0) this.isContradictory = true;
    else
      this.state.addLimit(
        members.filter((member) => this.state.values[member] === 0),
        room,
      );
  }

  /** Goes on until all is satisfied, which is `Winnable`, or that is proven impossible, or the work reaches `maxWork`. */
  solve(maxWork: number): Verdict {
    const { state } = this;
    while (!this.isContradictory) {
      if (state.work >= maxWork) return Verdict.Unknown;
      const conflict = state.propagate();
      if (conflict !== NO_REASON) this.learn(conflict);
      else if (this.conflicts >= this.nextRestart || state.clauses.isFull()) this.startAfresh();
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

  /** Restarts come after 1, 2, 1, 4, 1, 2, 1, 8 and so on times their least distance. */
  private startAfresh(): void {
    this.restart();
    this.nextRestart =
      this.conflicts + CONFLICTS_PER_RESTART * Math.min(lowestBit(++this.restarts), MAX_RESTART_FACTOR);
    if (this.conflicts < this.nextThinning && !this.state.clauses.isFull()) return;
    this.nextThinning = this.conflicts + CONFLICTS_PER_THINNING;
    this.state.clauses.thin(this.state.values);
  }
}
