import { assert } from '../base/errors.js';
import { SUIT_COUNT } from '../cards/card.js';
import { MAX_STOCK } from '../rules/counts.js';
import { FOUNDATION_COUNT } from '../rules/pile-numbers.js';
import { type Board, DEAL, POP } from './board.js';
import { BuriedCards } from './buried-cards.js';
import { EVERY_PROFILE, SuitProfiles } from './suit-profiles.js';
import { TIMES } from './times.js';

/** With at most this many cards in the stock, nothing is hidden: the last card is the one that has not been seen. */
export const KNOWN_CARDS = 1;
/** Deciding a last dig takes about as long as this many nodes. */
export const NODES_PER_DIG = 20;

/**
 * Decides a board whose stock is out, or down to its last card. It has no budget, and its answer is exact.
 *
 * 1. With the stock out, every step is a pop, so the order in which the cards are surfaced is fixed. All that is
 *    left to choose is which slot of each rank takes the copy that comes first.
 * 2. Given those choices, it never hurts to count each slot as filled as soon as it can be, as the board does. A suit's
 *    own choices then fix how many of its cards are held after each pop. `SuitProfiles` calls that a tight profile.
 * 3. After the last pop, every card that is left lies open in a reserve, and each face has as many cards left as slots.
 *    So each pile's next card is there, up to its end. The suits share nothing but the reserves, and the board is
 *    won exactly if each suit has a profile such that the four together never overfill them.
 * 4. A profile is left off the list only for one that holds no more at any time, and so can take its place.
 *    `EVERY_PROFILE` leaves room for all the others.
 * 5. Every combination is tried, suit by suit. A suit whose turn has not come counts at its loose profile, and no
 *    tight one holds less. So a start that overfills the reserves has no ending that fits.
 *
 * The strict King changes none of this. Its pile waits only for the odd pile of its own suit, which can be completed
 * first, and the two Kings are alike. So both slots open with the odd pile's Jack, and the first King takes the odd one.
 *
 * A last card of the stock is popped straight after its deal, since no other step is left. It is therefore one more
 * buried card, at a depth that the player picks, and each depth is tried.
 */
export class LastDig {
  private readonly buried = new BuriedCards();
  private readonly profiles = new SuitProfiles({ maxProfiles: EVERY_PROFILE, cachedPerSuit: 1 });
  /** By depth: the free reserves, under the profiles that the suits follow now. */
  private readonly slacks = new Int32Array(MAX_STOCK + 1);

  /** Every method answers for `board` as it is then, and leaves it so. */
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

  /** A step that keeps the win, on a board that can be won. It is a deal only if no pop will do. */
  winningStep(): number {
    const { board } = this;
    if (board.wasteSize === 0) return DEAL;
    board.pop();
    const step = this.winningPop();
    board.takeBack();
    return step ?? DEAL;
  }

  /** The steps to the end, on a board that can be won. */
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

  /** The step that pays for the pop just made and keeps the win, if any does. No commit is made before it is needed. */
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

  /** Whether the buried cards can all be popped, in their order. */
  private canDigThrough(): boolean {
    const { board, buried, profiles } = this;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      profiles.find(board.rules, suit, board.filled[suit], board.surfaced[suit], buried);
    }
    profiles.addUp(profiles.loose, board.capacity, buried, buried.size, this.slacks);
    return this.fitsFrom(0);
  }

  /** Whether this suit and the later ones, which follow their loose profiles now, have tight ones that fit. */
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
