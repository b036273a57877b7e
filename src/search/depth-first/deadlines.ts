// A pruning rule for the depth-first search. It detects early that a card buried in the waste can never be uncovered.
//
// Suppose that the waste is to be reduced to its bottom 3 cards. Every other card dealt so far must then be on a
// foundation or in a reserve. Which cards those are depends only on how far the stock has been dealt, and the
// unplayable ones must fit in the reserves. So each height of the waste has a **deadline**: the furthest that the stock
// can be dealt (the largest `Board.dealt`) if the waste is still to be reduced to that height.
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
   * For each suit: a bit set of the cards that would be in neither the stock nor the waste, if the stock were dealt up
   * to this level's deadline and the waste were reduced to this level's height.
   */
  Surfaced = 0,
  /** For each suit: how many of the `Surfaced` cards cannot be played, and so occupy reserves. */
  Stuck = 4,
  Deadline = 8,
  Slack = 9,
  Below = 10,
  Size = 11,
}

/** Returned in place of a level if its deadline has already passed, which means that the position is lost. */
export const TOO_LATE = -1;

/**
 * The deadline for each height of the waste, as a stack of records called levels. A level links to the level below it
 * and never changes. To free the newest levels, the caller resets `size` to its earlier value.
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
   * Computes a new level for every height of the waste, and returns the top one, or `TOO_LATE`. Call it again after
   * `Board.commit`, because choosing a foundation for a card changes which other cards can be played.
   */
  build(): number {
    // Make room for all the levels that can be added before the next `build`: one for the empty waste, and one for each
    // card.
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
   * Adds the level for a waste that is one card higher than at the level `below`, with `card` on top. Returns the new
   * level, or `TOO_LATE` if the stock has already been dealt past the new level's deadline.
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
