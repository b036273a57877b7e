// Solves the endgame exactly. The "last dig" is the phase after the stock is empty, in which the player removes the
// waste's cards from the top down. No game-tree search is needed: each suit is analysed alone, and the results are
// combined.
//
// Why this is exact (`board.ts` defines the terms):
//
// 1. With an empty stock, every step is a pop (it removes the waste's top card), so the cards come out in a fixed
//    order. The only choice left is which of a rank's two foundations gets the copy that comes out first.
// 2. Given those choices, it never hurts to play each card as early as possible. A suit's choices then determine how
//    many of its cards are in the reserves after each pop. `SuitProfiles` calls that sequence a tight profile.
// 3. After the last pop, every remaining card is in a reserve, so every foundation can be completed. The suits interact
//    only by sharing the reserves. So the board can be won exactly if one profile can be chosen for each suit so that
//    the four together never overfill the reserves.
// 4. A profile is discarded only if another one dominates it, which means that the other never needs more reserves.
//    None is dropped for lack of space, because the limit is `EVERY_PROFILE`.
// 5. Every combination of profiles is tried, one suit at a time. A suit whose profile is not chosen yet is counted with
//    its loose profile, which is a lower bound on all its tight ones. So a partial combination that overfills the
//    reserves can be pruned.
//
// Under the strict rules, a king foundation waits for its suit's odd foundation to be complete. That changes none of
// the above, because the two Kings are interchangeable. Once the odd foundation has its Jack, the first King completes
// it, which opens the king foundation for the second King. So in effect both Kings wait only for that Jack.
//
// A single remaining stock card must be popped straight after it is dealt, because no other step is possible. It
// therefore acts as one more card in the waste, at a depth that the player chooses. Each depth is tried.

import { assert } from '../base/errors.js';
import { SUIT_COUNT } from '../cards/card.js';
import { MAX_STOCK } from '../rules/counts.js';
import { FOUNDATION_COUNT } from '../rules/pile-numbers.js';
import { type Board, DEAL, POP } from './board.js';
import { BuriedCards } from './buried-cards.js';
import { EVERY_PROFILE, SuitProfiles } from './suit-profiles.js';
import { TIMES } from './times.js';

/**
 * If the stock has at most this many cards, the player knows everything, because a single unseen card can be deduced.
 */
export const KNOWN_CARDS = 1;
/** The approximate cost of one call of `LastDig.canWin`, in nodes (about a microsecond each). */
export const NODES_PER_DIG = 20;

/**
 * Decides exactly whether a board with at most one stock card can be won, and finds a winning line. It needs no budget.
 */
export class LastDig {
  private readonly buried = new BuriedCards();
  private readonly profiles = new SuitProfiles({ maxProfiles: EVERY_PROFILE, cachedPerSuit: 1 });
  /**
   * Entry `d` is the number of free reserves after the top `d` cards of the waste are removed, given the profile that
   * is currently chosen for each suit. A negative entry means that the reserves overfill.
   */
  private readonly slacks = new Int32Array(MAX_STOCK + 1);

  /** Every method works on the current position of `board`, and restores that position before it returns. */
  constructor(private readonly board: Board) {}

  canWin(): boolean {
    const { board, buried } = this;
    assert(board.stockSize() <= KNOWN_CARDS, 'the last dig has not begun');
    if (board.stockSize() === 0) {
      buried.read(board);
      return this.canDigThrough();
    }
    for (let pops = 0; pops <= board.wasteSize; pops++) {
      buried.readWithDeal(board, pops);
      if (this.canDigThrough()) return true;
    }
    return false;
  }

  /**
   * Returns a step after which the game can still be won. It prefers removing the waste's top card, and returns `DEAL`
   * only if the waste is empty or the removal would lose. The board must be winnable.
   */
  winningStep(): number {
    const { board } = this;
    if (board.wasteSize === 0) return DEAL;
    board.pop();
    const step = this.winningPop();
    board.takeBack();
    return step ?? DEAL;
  }

  /** All the steps from here to the win. The board must be winnable. */
  line(): number[] {
    const { board } = this;
    const mark = board.mark();
    const steps: number[] = [];
    while (board.wasteSize + board.stockSize() > 0) {
      const step = this.winningStep();
      board.play(step);
      steps.push(step);
    }
    board.rewind(mark);
    return steps;
  }

  /**
   * Finds a way to keep the game winnable, just after `Board.pop` has removed a card from the waste. Returns:
   *
   * - `POP`, if the cards fit in the reserves and the game is still winnable.
   * - A foundation's index, if a reserve must be freed, and a play to that foundation keeps the game winnable.
   * - `null`, if removing the card loses the game.
   */
  private winningPop(): number | null {
    const { board } = this;
    if (board.credit() >= 0) return this.canWin() ? POP : null;
    for (let foundation = 0; foundation < FOUNDATION_COUNT; foundation++) {
      if (!board.canCommit(foundation)) continue;
      board.commit(foundation);
      const keepsWin = this.canWin();
      board.takeBack();
      if (keepsWin) return foundation;
    }
    return null;
  }

  /** Whether every card of the waste can be removed, from the top down, without overfilling the reserves. */
  private canDigThrough(): boolean {
    const { board, buried, profiles } = this;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      profiles.find(board.rules, suit, board.filled[suit], board.surfaced[suit], buried);
    }
    profiles.addUp(profiles.loose, board.capacity, buried, buried.size, this.slacks);
    return this.fitsFrom(0);
  }

  /**
   * Backtracking step: whether profiles can be chosen for `suit` and the later suits so that the reserves never
   * overfill.
   */
  private fitsFrom(suit: number): boolean {
    for (let depth = 1; depth <= this.buried.size; depth++) if (this.slacks[depth] < 0) return false;
    if (suit === SUIT_COUNT) return true;
    const loose = this.profiles.loose[suit];
    for (let tight = loose + TIMES; tight < this.profiles.ends[suit]; tight += TIMES) {
      this.changeProfile(suit, loose, tight);
      if (this.fitsFrom(suit + 1)) return true;
      this.changeProfile(suit, tight, loose);
    }
    return false;
  }

  private changeProfile(suit: number, from: number, to: number): void {
    const { held } = this.profiles;
    for (let depth = 1, time = 0; depth <= this.buried.size; depth++) {
      if (this.buried.suits[depth] === suit) time++;
      this.slacks[depth] += held[from + time] - held[to + time];
    }
  }
}
