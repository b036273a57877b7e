import { HASH_FACTOR } from '../base/hash.js';
import { SUIT_COUNT } from '../cards/card.js';
import { type PackedCard, RANK_BITS, RANK_MASK, rankOf, suitOf } from '../cards/packed.js';
import { MAX_STOCK } from '../rules/counts.js';
import type { Board } from './board.js';

/**
 * The ranks of a suit's cards in the waste are packed into 32-bit words, at four bits each. Three words hold 24 ranks,
 * and the waste has at most 23 cards of a suit (see `TIMES`).
 */
const RANKS_PER_WORD = 8;
const KEY_WORDS = 3;

/**
 * The waste, indexed for the search. A card's **depth** is its position from the top of the waste, counted from 1. Its
 * **time** is the same, but counting only the cards of its own suit.
 */
export class BuriedCards {
  /** The number of cards in the waste: `size` is the total, and `counts` has the number for each suit. */
  size = 0;
  readonly counts = new Int32Array(SUIT_COUNT);
  /**
   * For the card at each depth in the waste: `suits` has its suit, and `times` has its position among the waste's cards
   * of that suit. For example, the second Heart from the top has time 2.
   */
  readonly suits = new Int32Array(MAX_STOCK + 1);
  readonly times = new Int32Array(MAX_STOCK + 1);
  private readonly words = new Int32Array(SUIT_COUNT * KEY_WORDS);

  read(board: Board): void {
    this.clear();
    for (let height = board.wasteSize - 1; height >= 0; height--) this.addBelow(board.wasteCard(height));
  }

  /**
   * Like `read`, but also includes the next stock card, placed under the top `pops` cards of the waste. This gives the
   * order in which the cards come out if the player removes `pops` cards, deals once, and then removes the rest.
   */
  readWithDeal(board: Board, pops: number): void {
    this.clear();
    let height = board.wasteSize;
    while (this.size < pops) this.addBelow(board.wasteCard(--height));
    this.addBelow(board.cards[board.dealt]);
    while (height > 0) this.addBelow(board.wasteCard(--height));
  }

  private clear(): void {
    const { counts, words } = this;
    for (let suit = 0; suit < SUIT_COUNT; suit++) counts[suit] = 0;
    for (let word = 0; word < words.length; word++) words[word] = 0;
    this.size = 0;
  }

  private addBelow(card: PackedCard): void {
    const suit = suitOf(card);
    const depth = ++this.size;
    const time = ++this.counts[suit];
    this.suits[depth] = suit;
    this.times[depth] = time;
    this.words[wordOf(suit, time)] |= rankOf(card) << shiftOf(time);
  }

  rankAt(suit: number, time: number): number {
    return (this.words[wordOf(suit, time)] >> shiftOf(time)) & RANK_MASK;
  }

  /**
   * Hashes the ranks of the suit's top seven cards in the waste, to choose an entry in the cache of `SuitProfiles`.
   * `hasKey` does the exact comparison.
   */
  hash(suit: number): number {
    return Math.imul(this.words[suit * KEY_WORDS], HASH_FACTOR);
  }

  /** Writes the ranks of the suit's cards in the waste into a cache key, as three packed words from `keys[at]` on. */
  writeKey(suit: number, keys: Int32Array, at: number): void {
    for (let word = 0; word < KEY_WORDS; word++) keys[at + word] = this.words[suit * KEY_WORDS + word];
  }

  hasKey(suit: number, keys: Int32Array, at: number): boolean {
    for (let word = 0; word < KEY_WORDS; word++) {
      if (keys[at + word] !== this.words[suit * KEY_WORDS + word]) return false;
    }
    return true;
  }
}

function wordOf(suit: number, time: number): number {
  return suit * KEY_WORDS + Math.floor(time / RANKS_PER_WORD);
}

function shiftOf(time: number): number {
  return (time % RANKS_PER_WORD) * RANK_BITS;
}
