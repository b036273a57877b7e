import { type Action, deal, moveToFoundation } from '../game/actions.js';
import { FOUNDATIONS, SOURCES } from '../game/piles.js';
import type { Table } from '../game/state.js';
import { type Board, DEAL, encode, rankBit } from './board.js';
import { bothSlots } from './suit.js';

const EMPTY = -1;

/** Turns steps of the reduced game back into actions. It trails a board, which has made plays ahead of time. */
export class RealTable {
  private readonly board: Board;
  private readonly filled: Int32Array;
  /** The card that each source offers. */
  private readonly cards: number[];

  /** `board` must be loaded from `table`. */
  constructor(table: Table, board: Board) {
    this.board = board;
    this.filled = board.firstFilled.slice();
    this.cards = [EMPTY, ...table.reserves.map((card) => (card ? encode(card) : EMPTY))];
  }

  /** Makes a step on the board, and returns the action that does the same. */
  step(step: number): Action {
    const { board } = this;
    if (step !== DEAL) this.cards[0] = board.wasteCard(board.wasteSize - 1);
    board.play(step);
    return step === DEAL ? deal() : (this.play() as Action);
  }

  /** Really makes one of the plays that the board has made, if any is left. It prefers the waste's card. */
  play(): Action | null {
    const { cards, filled } = this;
    for (let source = 0; source < cards.length; source++) {
      if (cards[source] === EMPTY) continue;
      const suit = cards[source] >> 4;
      for (let kind = 0; kind < 4; kind++) {
        const slot = this.board.rules.nextSlot(filled[suit], kind) & this.board.filled[suit];
        if (!(slot & bothSlots(rankBit(cards[source])))) continue;
        filled[suit] |= slot;
        cards[source] = cards[0];
        cards[0] = EMPTY;
        return moveToFoundation(SOURCES[source], FOUNDATIONS[suit * 4 + kind]);
      }
    }
    return null;
  }
}
