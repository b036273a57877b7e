import { NO_CARD, type PackedCard, suitOf } from '../cards/packed.js';
import { type Action, deal, moveToFoundation } from '../game/actions.js';
import type { PackedTable } from '../game/packed-table.js';
import { foundationIndex, KIND_COUNT, WASTE_SOURCE } from '../rules/pile-numbers.js';
import { FOUNDATIONS, SOURCES } from '../rules/piles.js';
import { type Board, DEAL } from './board.js';
import { bitOf, inBothLanes } from './lanes.js';

/**
 * Converts the search's steps into real actions. The board counts some cards as played before a real game would have
 * played them. This class tracks the real reserves and foundations, and catches up by one play for each pop.
 */
export class ActionWriter {
  /** For each suit: the foundation slots that the real actions so far have filled. */
  private readonly filled: Int32Array;
  /** The playable card in each source: the top of the waste first, and then each reserve. */
  private readonly cards: PackedCard[];

  /** `board` must be loaded from `table`. */
  constructor(
    table: PackedTable,
    private readonly board: Board,
  ) {
    this.filled = board.firstFilled.slice();
    this.cards = [NO_CARD, ...table.reserves];
  }

  /** Plays a step on the board, and returns the real action that corresponds to it. */
  step(step: number): Action {
    const { board } = this;
    if (step !== DEAL) this.cards[WASTE_SOURCE] = board.topCard();
    board.play(step);
    return step === DEAL ? deal() : (this.play() as Action);
  }

  /**
   * Returns a real play for a card that the board already counts as played, or `null` if none is left. It tries the
   * waste first.
   */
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
