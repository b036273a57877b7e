import { NO_CARD, type PackedCard, suitOf } from '../cards/packed.js';
import { type Action, deal, moveToFoundation } from '../game/actions.js';
import type { PackedTable } from '../game/packed-table.js';
import { foundationIndex, KIND_COUNT, WASTE_SOURCE } from '../rules/pile-numbers.js';
import { FOUNDATIONS, SOURCES } from '../rules/piles.js';
import { type Board, DEAL } from './board.js';
import { bitOf, inBothLanes } from './lanes.js';

/** Turns steps of the reduced game back into actions. It trails a board, which has made plays ahead of time. */
export class ActionWriter {
  /** By suit: the slots that the actions so far have filled. */
  private readonly filled: Int32Array;
  /** By source: the card that it offers. */
  private readonly cards: PackedCard[];

  /** `board` must be loaded from `table`. */
  constructor(
    table: PackedTable,
    private readonly board: Board,
  ) {
    this.filled = board.firstFilled.slice();
    this.cards = [NO_CARD, ...table.reserves];
  }

  /** Makes a step on the board, and returns the action that does the same. */
  step(step: number): Action {
    const { board } = this;
    if (step !== DEAL) this.cards[WASTE_SOURCE] = board.topCard();
    board.play(step);
    return step === DEAL ? deal() : (this.play() as Action);
  }

  /** Really makes one of the plays that the board has made, if any is left. It prefers the waste's card. */
  play(): Action | null {
    const { board, cards, filled } = this;
    for (let source = 0; source < cards.length; source++) {
      if (cards[source] === NO_CARD) continue;
      const suit = suitOf(cards[source]);
      const owed = board.filled[suit] & ~filled[suit] & inBothLanes(bitOf(cards[source]));
      if (owed === 0) continue;
      for (let kind = 0; kind < KIND_COUNT; kind++) {
        const slot = board.rules.nextSlot(filled[suit], kind) & owed;
        if (slot === 0) continue;
        filled[suit] |= slot;
        cards[source] = cards[WASTE_SOURCE];
        cards[WASTE_SOURCE] = NO_CARD;
        return moveToFoundation(SOURCES[source], FOUNDATIONS[foundationIndex(suit, kind)]);
      }
    }
    return null;
  }
}
