import { mix } from '../random.js';

// An entry is three words of key, four of filled slots, and what its proof cost.
const ENTRY = 8;
const BUCKET = 8 * ENTRY;
const FIRST_WORDS = 32 * BUCKET;
/** 128 MiB. While it grows to that size, the table before it takes another 32 MiB. */
const MAX_WORDS = 2 ** 25;

/**
 * The positions proven lost. The key is the whole waste and stock position, never a hash of them, so a
 * collision can only cost time. An entry also answers for every position with more slots filled: with the
 * same cards released, the emptier piles could have made those plays themselves.
 */
export class LostPositions {
  private words = new Int32Array(FIRST_WORDS);
  private used = 0;

  private bucket(a: number, b: number, c: number): number {
    return (mix(a ^ mix(b ^ Math.imul(c, 0x9e3779b1))) * BUCKET) & (this.words.length - 1);
  }

  has(key: Int32Array, filled: Int32Array): boolean {
    const { words } = this;
    const first = this.bucket(key[0], key[1], key[2]);
    for (let at = first; at < first + BUCKET && words[at + 7] > 0; at += ENTRY) {
      if (words[at] !== key[0] || words[at + 1] !== key[1] || words[at + 2] !== key[2]) continue;
      const extra =
        (words[at + 3] & ~filled[0]) |
        (words[at + 4] & ~filled[1]) |
        (words[at + 5] & ~filled[2]) |
        (words[at + 6] & ~filled[3]);
      if (extra === 0) return true;
    }
    return false;
  }

  /** In a full bucket, the entry that was cheapest to prove makes way. */
  add(key: Int32Array, filled: Int32Array, cost: number): void {
    const { words } = this;
    const first = this.bucket(key[0], key[1], key[2]);
    let cheapest = first;
    for (let at = first; at < first + BUCKET; at += ENTRY) {
      if (words[at + 7] < words[cheapest + 7]) cheapest = at;
    }
    this.used++;
    for (let word = 0; word < 3; word++) words[cheapest + word] = key[word];
    for (let suit = 0; suit < 4; suit++) words[cheapest + 3 + suit] = filled[suit];
    words[cheapest + 7] = cost;
  }

  /** Call between runs of a search, which itself allocates nothing. */
  makeRoom(): void {
    const old = this.words;
    if (this.used * ENTRY * 3 < old.length || old.length === MAX_WORDS) return;
    this.words = new Int32Array(old.length * 4);
    for (let from = 0; from < old.length; from += ENTRY) {
      if (old[from + 7] === 0) continue;
      let to = this.bucket(old[from], old[from + 1], old[from + 2]);
      while (this.words[to + 7] > 0) to += ENTRY;
      for (let word = 0; word < ENTRY; word++) this.words[to + word] = old[from + word];
    }
  }
}
