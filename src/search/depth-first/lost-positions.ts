import { HASH_FACTOR, mix } from '../../base/hash.js';
import { SUIT_COUNT } from '../../cards/card.js';

export const KEY_WORDS = 3;

// An entry is three words of key, four of filled slots, and a link to the next in its chain.
const FILLED = 3;
const NEXT = 7;
const ENTRY = 8;
const FIRST_ENTRIES = 2 ** 9;

/**
 * The positions proven lost. The key is the whole waste and stock position, never a hash of them, so a
 * collision can only cost time. An entry also answers for every position with more slots filled: with the
 * same cards surfaced, the emptier piles could have made those plays themselves.
 *
 * One key can need thousands of entries, so chains have no limit. With a limit, a search that turns on its
 * commits would forget its proofs as fast as it made them. The table only grows, since every depth-first search
 * has a small budget.
 */
export class LostPositions {
  private heads = new Int32Array(FIRST_ENTRIES);
  private words = new Int32Array(FIRST_ENTRIES * ENTRY);
  /** The first entry stays unused, so that 0 ends a chain. */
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

  /** Call between runs of a search, which itself allocates nothing. */
  makeRoom(): void {
    const { words: old, end } = this;
    if (end < old.length / 2) return;
    this.heads = new Int32Array(this.heads.length * 4);
    this.words = new Int32Array(old.length * 4);
    this.words.set(old);
    for (this.end = ENTRY; this.end < end; ) this.link();
  }

  /** Takes the entry that was just written at the end into its chain. */
  private link(): void {
    const chain = this.chain(this.words, this.end);
    this.words[this.end + NEXT] = this.heads[chain];
    this.heads[chain] = this.end;
    this.end += ENTRY;
  }
}
