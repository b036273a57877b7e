// A pruning rule for the depth-first search. It detects early that a card buried in the waste can never be uncovered.
//
// Suppose that the waste is to shrink to its bottom 3 cards. Every other card dealt so far must then be on a foundation
// or in a reserve. If some of those cards are waiting for one of the bottom 3, they cannot be played. So after too many
// deals, the unplayable cards no longer fit in the reserves.
//
// Each height of the waste therefore has a **deadline**: the furthest that the stock can be dealt (the largest
// `Board.dealt`) before the waste shrinks to that height.
//
// The waste must shrink to 3 cards before it can shrink to 2. So a height's deadline is never later than the deadline
// of the height below it.
//
// A win must empty the waste, so dealing past any deadline loses the game.

import { SUIT_COUNT } from '../../cards/card.js';
import { suitOf } from '../../cards/packed.js';
import type { Board } from '../board.js';
import { grown } from '../grown.js';
import { BOTH_LANES, bitOf, withoutCard } from '../lanes.js';

/** The offset of each field in a level's record. There is one level for each height of the waste. */
enum Level {
  /**
   * For each suit: a bit set of the cards that are in neither the stock nor the waste. It describes a future position,
   * in which the stock has been dealt up to this record's deadline, and the waste has shrunk to this record's height.
   */
  Surfaced = 0,
  /** For each suit: how many cards of the set `Surfaced` cannot be played to a foundation, and so occupy reserves. */
  Stuck = 4,
  Deadline = 8,
  Slack = 9,
  Below = 10,
  Size = 11,
}

/** Returned in place of a record's index if the stock has been dealt past a deadline. The position is then lost. */
export const TOO_LATE = -1;

/**
 * Computes and stores a deadline for each height of the waste. A deadline is how far the stock may be dealt before the
 * waste must shrink to that height.
 *
 * Each height has a record, called a **level**, which is identified by its index in `words`. A level links to the level
 * for one card fewer, and never changes once it is built. Levels are allocated as a stack: to free the newest ones, the
 * caller resets `size` to an earlier value.
 */
export class Deadlines {
  size = 0;
  private words = new Int32Array(0);

  constructor(private readonly board: Board) {}

  deadline(level: number): number {
    return this.words[level + Level.Deadline];
  }

  slack(level: number): number {
    return this.words[level + Level.Slack];
  }

  below(level: number): number {
    return this.words[level + Level.Below];
  }

  /**
   * Computes the deadline for every height of the waste. Returns the level (the record) for the current height, or
   * `TOO_LATE` if a deadline has passed.
   *
   * Call it again after `Board.commit`. That chooses a foundation for a card, which changes which other cards can be
   * played, and so can change the deadlines.
   */
  build(): number {
    // Make room for every level (a record for one height of the waste) that can be added before the next `build`. The
    // empty waste needs one level, and each card of the waste or the stock needs one more.
    const needed = this.size + (this.board.length + 1) * Level.Size;
    if (needed > this.words.length) this.words = grown(this.words, needed);
    const { board, words } = this;
    let level = this.size;
    this.size += Level.Size;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      words[level + Level.Surfaced + suit] = BOTH_LANES;
      words[level + Level.Stuck + suit] = 0;
    }
    words[level + Level.Deadline] = board.length;
    words[level + Level.Slack] = board.capacity;
    for (let height = 0; height < board.wasteSize && level !== TOO_LATE; height++) {
      level = this.above(level, board.wasteCard(height));
    }
    return level;
  }

  /**
   * Computes the deadline for the waste after `card` is put on top of it. `below` is the level (the record) for the
   * waste without that card. Returns the new level, or `TOO_LATE` if the stock has already been dealt past the new
   * deadline.
   */
  above(below: number, card: number): number {
    const { board, words } = this;
    const level = this.size;
    this.size += Level.Size;
    for (let word = 0; word < Level.Below; word++) words[level + word] = words[below + word];
    words[level + Level.Below] = below;
    this.withhold(level, card);
    while (words[level + Level.Slack] < 0) {
      if (words[level + Level.Deadline] === board.dealt) return TOO_LATE;
      this.withhold(level, board.cards[--words[level + Level.Deadline]]);
    }
    return level;
  }

  private withhold(level: number, card: number): void {
    const { board, words } = this;
    const suit = suitOf(card);
    words[level + Level.Surfaced + suit] = withoutCard(words[level + Level.Surfaced + suit], bitOf(card));
    const stuck = board.rules.stuck(board.filled[suit], words[level + Level.Surfaced + suit]);
    words[level + Level.Slack] += words[level + Level.Stuck + suit] - stuck;
    words[level + Level.Stuck + suit] = stuck;
  }
}
