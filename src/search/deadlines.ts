import { type Board, rankBit } from './board.js';
import { BOTH_LANES, withoutCard } from './suit.js';

// A level is, by suit, the cards released at its deadline and how many are stuck, and then these three.
const STUCK = 4;
const DEADLINE = 8;
const SLACK = 9;
const BELOW = 10;
const LEVEL = 11;
/** Each face but the Aces can be committed once. */
const MAX_COMMITS = 48;

/** Stands for a level that cannot be reached in time. */
export const TOO_LATE = -1;

/**
 * For each height of the waste, the last stock position at which a pop can bring the waste down to it.
 *
 * After such a pop, every card dealt so far is released but for those still in the waste, so the stock
 * position alone fixes the released cards, and they must leave some slack. The levels below are reached
 * later still, so a level's deadline is no later than theirs. Every winning line meets all the deadlines,
 * whatever it does in between: a line that deals past one is lost.
 *
 * Levels link to the one below and never change. A caller frees the newest by putting `size` back.
 */
export class Deadlines {
  size = 0;
  private readonly board: Board;
  private readonly words: Int32Array;

  constructor(board: Board) {
    this.board = board;
    // A line adds a level at each deal, and a whole set at its start and at each commit. A commit needs a pop.
    this.words = new Int32Array(LEVEL * (board.length + 1) * (Math.min(board.length, MAX_COMMITS) + 2));
  }

  deadline(level: number): number {
    return this.words[level + DEADLINE];
  }

  slack(level: number): number {
    return this.words[level + SLACK];
  }

  below(level: number): number {
    return this.words[level + BELOW];
  }

  /** Works out every level afresh, as a commit demands, and returns that of the whole waste. */
  build(): number {
    const { board, words } = this;
    let level = this.size;
    this.size += LEVEL;
    for (let suit = 0; suit < 4; suit++) {
      words[level + suit] = BOTH_LANES;
      words[level + STUCK + suit] = 0;
    }
    words[level + DEADLINE] = board.length;
    words[level + SLACK] = board.capacity;
    for (let height = 0; height < board.wasteSize && level !== TOO_LATE; height++) {
      level = this.above(level, board.wasteCard(height));
    }
    return level;
  }

  /** The level that `card` makes on top of another. */
  above(below: number, card: number): number {
    const { board, words } = this;
    const level = this.size;
    this.size += LEVEL;
    for (let word = 0; word < BELOW; word++) words[level + word] = words[below + word];
    words[level + BELOW] = below;
    this.withhold(level, card);
    while (words[level + SLACK] < 0) {
      if (words[level + DEADLINE] === board.dealt) return TOO_LATE;
      this.withhold(level, board.line[--words[level + DEADLINE]]);
    }
    return level;
  }

  private withhold(level: number, card: number): void {
    const { board, words } = this;
    const suit = card >> 4;
    words[level + suit] = withoutCard(words[level + suit], rankBit(card));
    const stuck = board.rules.stuck(board.filled[suit], words[level + suit]);
    words[level + SLACK] += words[level + STUCK + suit] - stuck;
    words[level + STUCK + suit] = stuck;
  }
}
