import { SUIT_COUNT } from '../../cards/card.js';
import { suitOf } from '../../cards/packed.js';
import type { Board } from '../board.js';
import { grown } from '../grown.js';
import { BOTH_LANES, bitOf, withoutCard } from '../lanes.js';

/** Where each part of a level lies. */
enum Level {
  /** By suit: the cards that are surfaced at the deadline. */
  Surfaced = 0,
  /** By suit: how many of those are stuck. */
  Stuck = 4,
  Deadline = 8,
  Slack = 9,
  Below = 10,
  Size = 11,
}

/** Stands for a level that cannot be reached in time. */
export const TOO_LATE = -1;

/**
 * For each height of the waste, the last stock position at which a pop can bring the waste down to it.
 *
 * After such a pop, every card dealt so far is surfaced but for those still in the waste, so the stock
 * position alone fixes the surfaced cards, and they must leave some slack. The levels below are reached
 * later still, so a level's deadline is no later than theirs. Every winning line meets all the deadlines,
 * whatever it does in between: a line that deals past one is lost.
 *
 * Levels link to the one below and never change. A caller frees the newest by putting `size` back.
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

  /** Works out every level afresh, as a commit demands, and returns that of the whole waste. */
  build(): number {
    // Until the next commit, each card can add one level.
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

  /** The level that `card` makes on top of another. */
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
