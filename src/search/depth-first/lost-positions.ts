import { HASH_FACTOR, mix } from '../../base/hash.js';
import { SUIT_COUNT } from '../../cards/card.js';

export const KEY_WORDS = 3;

// An entry is 8 consecutive integers:
// - 0 to 2: the key, which identifies the waste and the stock.
// - 3 to 6: for each suit, a bit set of the foundation slots (places for one card) that are filled.
// - 7: the index of the next entry in the same hash bucket.
const FILLED = 3;
const NEXT = 7;
const ENTRY = 8;
const FIRST_ENTRIES = 2 ** 9;

/**
 * A transposition table of the positions that are proven lost, as a hash table with chaining. It stores full keys, so a
 * hash collision can never give a wrong answer.
 *
 * Lookups use dominance. Suppose that a position equals a stored one, except that more of its reserve cards have been
 * played. The stored position could have made those plays too, and is still lost. So the lookup reports a loss.
 *
 * Nothing is ever evicted: one key can need thousands of entries, for different sets of played cards. The table stays
 * small because each visited position adds at most one entry, and the callers limit the number of visits.
 */
export class LostPositions {
  private heads = new Int32Array(FIRST_ENTRIES);
  private words = new Int32Array(FIRST_ENTRIES * ENTRY);
  /** The index at which the next entry is written. Index 0 is never used, so that 0 can mark the end of a bucket. */
  private end = ENTRY;

  private chain(key: Int32Array, at: number): number {
    return mix(key[at] ^ mix(key[at + 1] ^ Math.imul(key[at + 2], HASH_FACTOR))) & (this.heads.length - 1);
  }

  has(key: Int32Array, filled: Int32Array): boolean {
    const { words } = this;
    for (let at = this.heads[this.chain(key, 0)]; at > 0; at = words[at + NEXT]) {
      const extra =
        (words[at + FILLED] & ~filled[0]) |
        (words[at + FILLED + 1] & ~filled[1]) |
        (words[at + FILLED + 2] & ~filled[2]) |
        (words[at + FILLED + 3] & ~filled[3]);
      if (extra === 0 && words[at] === key[0] && words[at + 1] === key[1] && words[at + 2] === key[2])
        return true;
    }
    return false;
  }

  add(key: Int32Array, filled: Int32Array): void {
    const { words, end } = this;
    if (end === words.length) return;
    for (let word = 0; word < FILLED; word++) words[end + word] = key[word];
    for (let suit = 0; suit < SUIT_COUNT; suit++) words[end + FILLED + suit] = filled[suit];

    this.link();
  }

  /**
   * Grows the table if it is at least half full. Call this between runs of the search, because `add` never grows the
   * table.
   */
  makeRoom(): void {
    const { words: old, end } = this;
    if (end < old.length / 2) return;
    this.heads = new Int32Array(this.heads.length * 4);
    this.words = new Int32Array(old.length * 4);
    this.words.set(old);
    for (this.end = ENTRY; this.end < end; ) this.link();
  }

  /** Links the entry at index `end` into its hash bucket, and advances `end`. */
  private link(): void {
    const chain = this.chain(this.words, this.end);
    this.words[this.end + NEXT] = this.heads[chain];
    this.heads[chain] = this.end;
    this.end += ENTRY;
  }
}
