import { NO_CARD, type PackedCard, suitOf } from '../cards/packed.js';
import { type Action, deal, moveToFoundation } from '../game/actions.js';
import type { PackedTable } from '../game/packed-table.js';
import { foundationIndex, KIND_COUNT, WASTE_SOURCE } from '../rules/pile-numbers.js';
import { FOUNDATIONS, SOURCES } from '../rules/piles.js';
import { type Board, DEAL } from './board.js';
import { bitOf, inBothLanes } from './lanes.js';

/**
 * Converts the search's steps into actions of the real game.
 *
 * The search's `Board` can play several cards in one step, but a real action plays only one. So the real game can fall
 * behind the board, and this class keeps its own record of the real reserves and foundations. For each step that
 * removes a card from the waste, it returns one of the plays that the real game has yet to make.
 */
export class ActionWriter {
  /** For each suit: the foundation slots that the real actions so far have filled. */
  private readonly filled: Int32Array;
  /**
   * The cards that can be played in the real game, as opposed to the search's simplified board. Entries from 1 up are
   * the reserves, with `NO_CARD` for an empty one. Entry 0 is for the waste: it holds a card only while that card is
   * being taken off the waste.
   */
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
   * Lets the real game catch up with the board by one play, and returns that play. Returns `null` if the real game can
   * make none of the plays that it is missing. A play from the waste is preferred to a play from a reserve.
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
