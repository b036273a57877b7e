// Unit propagation for the SAT solver, over clauses and cardinality constraints. A cardinality constraint, called a
// **limit** here, says that at most a given number of its literals are true. Limits are propagated with counters, which
// is much cheaper than encoding them as clauses.

import { assert } from '../../base/errors.js';
import { Clause, Clauses, WATCH_SIZE } from './clauses.js';
import { FALSE, type Literal, literalOf, not, TRUE, variableOf } from './literals.js';

/**
 * A variable's **reason** is what forced its value: a clause (stored as its address) or a cardinality constraint
 * (stored as minus its number). `NO_REASON` marks a decision, or a fact that was assigned directly at decision level 0.
 */
export const NO_REASON = 0;
const NO_LIMIT = 0;
/** The cost of assigning and unassigning one literal, in units of `work`. */
const VISIT_WORK = 8;
/**
 * An upper bound on the ids of the "at most k" constraints. It is 256 because `limitOf` stores each id in one byte. The
 * game needs at most 84 such constraints: one for each card in the stock and the waste.
 */
const LIMIT_NUMBERS = 256;

/** The solver's current partial assignment, with the trail, the decision levels and unit propagation. */
export class Propagator {
  readonly clauses: Clauses;
  /** For each literal: 1 if it is true, -1 if it is false, and 0 if it is unassigned. */
  readonly values: Int8Array;
  /** For each variable: the decision level at which it was assigned, and the reason for the assignment. */
  readonly levels: Int32Array;
  readonly reasons: Int32Array;
  /** The literals that are true, in the order in which they were assigned. */
  readonly trail: Int32Array;
  trailSize = 0;
  level = 0;
  /** A deterministic measure of effort: roughly the number of array elements read so far. */
  work = 0;

  /** For each decision level: the index in `trail` at which the next level starts. */
  readonly levelEnds: Int32Array;
  private propagated = 0;
  /** For each literal: the number of the cardinality constraint that it belongs to, or `NO_LIMIT`. */
  private readonly limitOf: Uint8Array;
  private readonly members: Literal[][] = [[]];
  /** For each cardinality constraint: how many more of its literals may become true. */
  private readonly room = new Int32Array(LIMIT_NUMBERS);

  constructor(variables: number) {
    this.clauses = new Clauses(literalOf(variables));
    this.values = new Int8Array(literalOf(variables));
    this.limitOf = new Uint8Array(literalOf(variables));
    this.levels = new Int32Array(variables);
    this.reasons = new Int32Array(variables);
    this.trail = new Int32Array(variables);
    this.levelEnds = new Int32Array(variables);
    this.values[TRUE] = 1;
    this.values[FALSE] = -1;
  }

  /**
   * Adds the constraint that at most `most` of `members` are true. They must be unassigned, and in no other such
   * constraint.
   */
  addLimit(members: Literal[], most: number): void {
    const limit = this.members.push(members) - 1;
    assert(limit < LIMIT_NUMBERS, 'there are too many limits');
    this.room[limit] = most;
    for (const member of members) {
      assert(this.limitOf[member] === NO_LIMIT, 'a literal is in two limits');
      this.limitOf[member] = limit;
    }
    if (most === 0) for (const member of members) this.assign(not(member), NO_REASON);
  }

  assign(literal: Literal, reason: number): void {
    this.values[literal] = 1;
    this.values[not(literal)] = -1;
    this.levels[variableOf(literal)] = this.level;
    this.reasons[variableOf(literal)] = reason;
    this.trail[this.trailSize++] = literal;
    this.room[this.limitOf[literal]]--;
  }

  decide(literal: Literal): void {
    this.levelEnds[this.level++] = this.trailSize;
    this.assign(literal, NO_REASON);
  }

  /**
   * Unassigns every variable that was assigned above this decision level. The removed literals stay in `trail`, from
   * index `trailSize` on, so that the caller can save their values (phase saving).
   */
  backtrack(level: number): void {
    if (level >= this.level) return;
    const { trail, values, room, limitOf } = this;
    const end = this.levelEnds[level];
    for (let at = this.trailSize - 1; at >= end; at--) {
      values[trail[at]] = values[not(trail[at])] = 0;
      room[limitOf[trail[at]]]++;
    }
    this.trailSize = this.propagated = end;
    this.level = level;
  }

  /**
   * Runs unit propagation to a fixed point. Returns the conflicting clause or constraint, or `NO_REASON` if there is no
   * conflict.
   */
  propagate(): number {
    while (this.propagated < this.trailSize) {
      const literal = this.trail[this.propagated++];
      const limit = this.limitOf[literal];
      if (limit !== NO_LIMIT && this.room[limit] <= 0) {
        if (this.room[limit] < 0) return -limit;
        this.closeLimit(limit);
      }
      const conflict = this.visitWatches(not(literal));
      if (conflict !== NO_REASON) return conflict;
    }
    return NO_REASON;
  }

  /**
   * Writes out a reason as the literals of a clause. A reason is the clause or the "at most k" constraint that forced a
   * value or caused a conflict. For a constraint, the literals are the negations of its members that are true.
   *
   * It writes to `into` from index `start`, and returns the index after the last literal.
   */
  explain(reason: number, into: Int32Array, start: number): number {
    let end = start;
    if (reason < 0) {
      const members = this.members[-reason];
      for (let at = 0; at < members.length; at++)
        if (this.values[members[at]] > 0) into[end++] = not(members[at]);
    } else {
      const { words } = this.clauses;
      for (let at = 0; at < words[reason + Clause.Size]; at++)
        into[end++] = words[reason + Clause.Literals + at];
    }
    this.work += end - start;
    return end;
  }

  private closeLimit(limit: number): void {
    const members = this.members[limit];
    for (let at = 0; at < members.length; at++)
      if (this.values[members[at]] === 0) this.assign(not(members[at]), -limit);
  }

  /**
   * Updates each clause that watches `falsified`, a literal that has just become false. Returns the address of a
   * conflicting clause, or `NO_REASON` if there is none. For each clause, the first of these cases applies:
   *
   * - The clause is known to be satisfied: it is skipped.
   * - It has an unwatched literal that is not false: it watches that literal instead of `falsified`.
   * - Its other watched literal is unassigned: that literal is made true.
   * - All its literals are false: the clause is a conflict.
   */
  private visitWatches(falsified: Literal): number {
    const { clauses, values } = this;
    const { words } = clauses;
    let { watches } = clauses;
    const end = clauses.watchEnds[falsified];
    let kept = clauses.watchStarts[falsified];
    let conflict = NO_REASON;
    this.work += VISIT_WORK + end - kept;

    nextWatch: for (let at = kept; at < end; at += WATCH_SIZE) {
      let other = watches[at];
      const address = watches[at + 1];
      if (values[other] <= 0 && conflict === NO_REASON) {
        if (address > 0) {
          const first = address + Clause.Literals;
          other = words[first] === falsified ? words[first + 1] : words[first];
          const last = values[other] > 0 ? first : first + words[address + Clause.Size];
          for (let place = first + 2; place < last; place++) {
            const candidate = words[place];
            if (values[candidate] < 0) continue;
            words[first] = other;
            words[first + 1] = candidate;
            words[place] = falsified;
            clauses.watch(candidate, other, address);
            watches = clauses.watches;
            continue nextWatch;
          }
        }
        if (values[other] === 0) this.assign(other, Math.abs(address));
        else if (values[other] < 0) conflict = Math.abs(address);
      }
      watches[kept] = other;
      watches[kept + 1] = address;
      kept += WATCH_SIZE;
    }
    clauses.watchEnds[falsified] = kept;
    return conflict;
  }
}
