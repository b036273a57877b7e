import { assert } from '../../base/errors.js';
import { Clause, Clauses, WATCH_SIZE } from './clauses.js';
import { FALSE, type Literal, literalOf, not, TRUE, variableOf } from './literals.js';

/** A reason is the address of a clause, or the negated number of a limit, or this for a decision. */
export const NO_REASON = 0;
const NO_LIMIT = 0;
/** Setting a literal and taking it back costs about as much as this many words of watches. */
const VISIT_WORK = 8;
/** `limitOf` keeps a limit's number in one byte. The model needs at most one limit for each of 84 cards. */
const LIMIT_NUMBERS = 256;

/**
 * A partial assignment, with all that follows from it by the clauses and the limits. A **limit** says that at most
 * so many of its members are true. Counting them is much cheaper than the clauses that would say the same.
 */
export class Propagator {
  readonly clauses: Clauses;
  /** By literal: 1 if true, -1 if false, and 0 if open. */
  readonly values: Int8Array;
  /** By variable: how many decisions were in force when it was set, and why it was. */
  readonly levels: Int32Array;
  readonly reasons: Int32Array;
  /** The true literals, in the order they were set. */
  readonly trail: Int32Array;
  trailSize = 0;
  level = 0;
  /** The watches and members looked at so far. */
  work = 0;

  /** By level: where the next one starts on the trail. */
  readonly levelEnds: Int32Array;
  private propagated = 0;
  /** By literal: the limit that it is a member of. */
  private readonly limitOf: Uint8Array;
  private readonly members: Literal[][] = [[]];
  /** By limit: how many more members may be true. */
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

  /** The members must be open, and in no other limit. */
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

  /** Takes back all above this level. The literals stay on the trail, past its end, for the caller to read. */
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

  /** Sets all that is forced. It returns the reason that cannot be satisfied, if there is one. */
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

  /** Writes a reason out as the literals of a clause, from `start` on, and returns their end. */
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

  /** Each clause that watches a literal which has turned false finds another, or forces its last, or fails. */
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
