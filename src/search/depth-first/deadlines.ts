// A pruning rule for the depth-first search. It detects early that a buried card can no longer be dug out.
//
// To get the waste down to a given height, every card dealt so far must be out of the waste, except for those below
// that height. Which cards those are depends only on how far the stock has been dealt, and the unplayable ones must fit
// in the reserves. So each height has a **deadline**: the last stock position at which the waste can be reduced to it.
// Lower heights are reached later, so a height's deadline is never later than that of the height below it.
//
// Every winning line meets all the deadlines, so a line that deals past one is lost.

import { SUIT_COUNT } from '../../cards/card.js';
import { suitOf } from '../../cards/packed.js';
import type { Board } from '../board.js';
import { grown } from '../grown.js';
import { BOTH_LANES, bitOf, withoutCard } from '../lanes.js';

/** The offset of each field in a level's record. There is one level for each height of the waste. */
enum Level {
  /** For each suit: the cards that are out of the stock and the waste at this level's deadline. */
  Surfaced = 0,
  /** For each suit: how many of those cards cannot be played, and so occupy reserves. */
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

  /** Recomputes all the levels, which is needed after a commit. Returns the level for the top of the waste. */
  build(): number {
    // Reserve room for one level for each card, which is the most that can be added before the next `build`.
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
   * Adds the level for `card` lying on top of the level `below`, and returns it. Returns `TOO_LATE` if its deadline has
   * passed.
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
