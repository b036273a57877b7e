import { grown } from '../grown.js';
import type { Literal } from './literals.js';

/** Where each part of a clause lies, from its address. */
export enum Clause {
  Size,
  /** How many decision levels a learned clause spans. Few make it useful. It is 0 for a clause of the problem. */
  Glue,
  /** 1 if a conflict has used it since the last thinning. */
  Used,
  Literals,
}

/** A watch is two numbers: another literal of the clause, which spares a look if it is true, and the address. */
export const WATCH_SIZE = 2;
/** Address 0 is left unused, so that it can mean no clause. */
const FIRST_ADDRESS = 1;

const FIRST_WATCH_ROOM = 8;
const FIRST_WORDS = 8192;
/** Learned clauses of up to this glue are kept while there is room, used or not. */
const LASTING_GLUE = 6;
/** After a thinning, the learned clauses take at most this many words. */
const MAX_KEPT_WORDS = 1_000_000;

/**
 * All clauses in one array, and for each literal the clauses that watch it. A clause watches its first two
 * literals, and needs no attention until one of them is false.
 */
export class Clauses {
  words = new Int32Array(FIRST_WORDS);
  private end = FIRST_ADDRESS;
  /** The words that learned clauses take: now, and just after the last thinning. */
  private learnedWords = 0;
  private keptWords = 0;
  /** Every literal's watches, from its start to its end. A clause of two literals has its address negated there. */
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

  /** Stores the first `size` of `literals`, which must be at least two, and returns the address. */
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
   * Drops the learned clauses that have not been of use, and whatever `values` settles for good. No decision may
   * be in force, since clauses move.
   */
  thin(values: Int8Array): void {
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

  /** Gives a full list twice the room, after all the others. */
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
