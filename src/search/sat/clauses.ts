// The SAT solver's clause database, with two watched literals for each clause. Each clause watches its first two
// literals, and propagation visits the clause only when one of those becomes false.

import { grown } from '../grown.js';
import type { Literal } from './literals.js';

/** The offset of each field from a clause's address. An address is an index into `Clauses.words`. */
export enum Clause {
  Size,
  /**
   * The literal block distance (LBD) of a learned clause: how many decision levels it spans. It is 0 for an original
   * clause.
   */
  Glue,
  /** 1 if the clause was added, or was used by conflict analysis, since the last call of `reduce`. Otherwise 0. */
  Used,
  Literals,
}

/**
 * The number of array elements in one entry of a watch list. The first is another literal of the clause, called the
 * blocker, and the second is the clause's address. If the blocker is true, the clause is satisfied, so propagation need
 * not read the clause.
 */
export const WATCH_SIZE = 2;
/** Address 0 is never used, so that 0 can mean "no clause". */
const FIRST_ADDRESS = 1;

const FIRST_WATCH_ROOM = 8;
const FIRST_WORDS = 8192;
/**
 * `reduce` keeps a learned clause that spans at most this many decision levels (its glue, or LBD), even if the clause
 * has not been used recently. That applies only while there is room (see `MAX_KEPT_WORDS`).
 */
const LASTING_GLUE = 6;
/** A cap on the learned clauses that `reduce` keeps. Once they fill this many array elements, it deletes the rest. */
const MAX_KEPT_WORDS = 1_000_000;

/** Stores all clauses in one flat array, and keeps a watch list for each literal. */
export class Clauses {
  words = new Int32Array(FIRST_WORDS);
  private end = FIRST_ADDRESS;
  /** The number of elements of `words` that learned clauses occupy. `keptWords` is that number just after `reduce`. */
  private learnedWords = 0;
  private keptWords = 0;
  /**
   * All the watch lists in one array. A literal's list runs from `watchStarts[literal]` to `watchEnds[literal]`. Each
   * entry has another literal of a clause, and then that clause's address.
   *
   * If the clause has only two literals, its address is stored negated. Propagation then knows both literals from the
   * entry, and need not read the clause.
   */
  watches = new Int32Array(FIRST_WORDS);
  readonly watchStarts: Int32Array;
  readonly watchEnds: Int32Array;
  private readonly watchLimits: Int32Array;
  private watchesUsed = 0;

  constructor(literals: number) {
    this.watchStarts = new Int32Array(literals);
    this.watchEnds = new Int32Array(literals);
    this.watchLimits = new Int32Array(literals);
  }

  /**
   * Stores a clause made of the first `size` entries of `literals`, and returns its address. `size` must be at least 2.
   */
  add(literals: Int32Array, size: number, glue: number): number {
    const clause = this.end;
    this.end += Clause.Literals + size;
    if (this.end > this.words.length) this.words = grown(this.words, this.end);
    const { words } = this;
    words[clause + Clause.Size] = size;
    words[clause + Clause.Glue] = glue;
    words[clause + Clause.Used] = 1;
    for (let at = 0; at < size; at++) words[clause + Clause.Literals + at] = literals[at];
    if (glue > 0) this.learnedWords += Clause.Literals + size;
    this.attach(clause);
    return clause;
  }

  isFull(): boolean {
    return this.learnedWords > 2 * MAX_KEPT_WORDS;
  }

  watch(literal: Literal, other: Literal, address: number): void {
    if (this.watchEnds[literal] === this.watchLimits[literal]) this.moveWatches(literal);
    const end = this.watchEnds[literal];
    this.watches[end] = other;
    this.watches[end + 1] = address;
    this.watchEnds[literal] = end + WATCH_SIZE;
  }

  /**
   * Reduces the database. It deletes unused learned clauses and satisfied clauses, and removes false literals. Call it
   * only at decision level 0, because it moves clauses.
   */
  reduce(values: Int8Array): void {
    const { words, end } = this;
    const hasRoom = this.keptWords < MAX_KEPT_WORDS / 2;
    for (const places of [this.watchStarts, this.watchEnds, this.watchLimits]) places.fill(0);
    this.watchesUsed = this.keptWords = 0;
    this.end = FIRST_ADDRESS;
    for (let clause = FIRST_ADDRESS; clause < end; ) {
      const [size, glue] = [words[clause + Clause.Size], words[clause + Clause.Glue]];
      const isUseful = words[clause + Clause.Used] === 1 || (hasRoom && glue <= LASTING_GLUE);
      let isKept = glue === 0 || (isUseful && this.keptWords < MAX_KEPT_WORDS);
      const first = this.end + Clause.Literals;
      let open = 0;
      for (let at = 0; at < size && isKept; at++) {
        const literal = words[clause + Clause.Literals + at];
        if (values[literal] === 0) words[first + open++] = literal;
        isKept = values[literal] <= 0;
      }
      clause += Clause.Literals + size;
      if (!isKept) continue;
      words[this.end + Clause.Size] = open;
      words[this.end + Clause.Glue] = glue;
      words[this.end + Clause.Used] = 0;
      this.attach(this.end);
      this.end = first + open;
      if (glue > 0) this.keptWords += Clause.Literals + open;
    }
    this.learnedWords = this.keptWords;
  }

  private attach(clause: number): void {
    const first = this.words[clause + Clause.Literals];
    const second = this.words[clause + Clause.Literals + 1];
    const address = this.words[clause + Clause.Size] === 2 ? -clause : clause;
    this.watch(first, second, address);
    this.watch(second, first, address);
  }

  /** Moves a full watch list to the end of `watches`, with twice as much room. */
  private moveWatches(literal: Literal): void {
    const from = this.watchStarts[literal];
    const length = this.watchEnds[literal] - from;
    const start = this.watchesUsed;
    this.watchesUsed += Math.max(FIRST_WATCH_ROOM, 2 * length);
    if (this.watchesUsed > this.watches.length) this.watches = grown(this.watches, this.watchesUsed);
    for (let at = 0; at < length; at++) this.watches[start + at] = this.watches[from + at];
    this.watchStarts[literal] = start;
    this.watchEnds[literal] = start + length;
    this.watchLimits[literal] = this.watchesUsed;
  }
}
