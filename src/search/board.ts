// The simplified game that every search plays. A position can be won in this game exactly if it can be won in the real
// game, but this game has far fewer positions.
//
// In the real game, every play removes one card from the waste. Either that card is played, or it refills the reserve
// that was played from. (If only the stock has cards, a play counts as a deal followed by such a play.) So the search
// is organised around these removals. It uses the terms below, and `docs/solver-design.md` has the full glossary:
//
// - A **pop** removes the top card of the waste.
// - A card is **surfaced** if it is in neither the stock nor the waste. It is **held** if it is surfaced but not
//   played, so that it needs a reserve.
// - A **slot** is the place for one card on a foundation. A card and its **twin** (the other copy) have two slots
//   between them, on different foundations.
// - An **eager play** is one that can never be a mistake. The board makes these at once.
// - A **commit** plays a card whose twin is not surfaced. The card takes one of the two slots, and leaves the other for
//   the twin. That choice can be a mistake.
//
// A game is then a sequence of pops and deals. The invariant is that after each pop, the held cards fit in the
// reserves. It does not matter which reserve holds a card, or when a play is made, because a postponed play stays
// possible.

import { withoutLowestBit } from '../base/bits.js';
import { SUIT_COUNT } from '../cards/card.js';
import { NO_CARD, type PackedCard, pack, packedCard, suitOf } from '../cards/packed.js';
import { type PackedTable, packTable } from '../game/packed-table.js';
import type { Admitted } from '../game/validity/admission.js';
import { MAX_STOCK } from '../rules/counts.js';
import { foundationKind, foundationSuit } from '../rules/pile-numbers.js';
import { RULES } from '../rules/rules.js';
import {
  BOTH_LANES,
  bitOf,
  cardsIn,
  count,
  inBothLanes,
  lowestRank,
  withCard,
  withoutCard,
} from './lanes.js';
import { SUIT_RULES, type SuitRules } from './suit-rules.js';

/**
 * A step of the search is a number: `DEAL`, `POP` (remove the top card of the waste), or a foundation's index. An index
 * means a pop followed by a play to that foundation.
 */
export const DEAL = -2;
export const POP = -1;

/**
 * The fields of one entry in the undo stack, `trail`. Each entry has what is needed to undo one deal, pop or commit.
 */
enum Trail {
  /** What the entry undoes: `DEALT`, `COMMITTED`, or for a pop, the index in `cards` of the card that was removed. */
  What,
  Suit,
  Filled,
  Stuck,
  Size,
}
const DEALT = -1;
const COMMITTED = -2;
/**
 * The maximum number of undo entries per card: one for dealing it, one for removing it from the waste, and one for the
 * play (`commit`) that may follow its removal.
 */
const ENTRIES_PER_CARD = 3;

/**
 * A mutable position of the simplified game that is described at the top of this file. Making and undoing steps
 * allocates no memory.
 */
export class Board {
  rules: SuitRules = SUIT_RULES.standard;
  /** The number of reserves. */
  capacity = 0;
  private readonly writableCards = new Uint8Array(MAX_STOCK);
  /** The waste at load time from the bottom up, followed by the stock in the order in which it is dealt. */
  readonly cards: Readonly<Uint8Array> = this.writableCards;
  length = 0;
  /** The index in `cards` of the next card to be dealt. */
  dealt = 0;
  /** The waste from the bottom up, as indexes into `cards`. */
  readonly waste = new Uint8Array(MAX_STOCK);
  wasteSize = 0;

  /**
   * Three bit sets for each suit, in the format of `lanes.ts`. `filled` has the foundation slots that hold a card.
   * `surfaced` has the cards that are in neither the stock nor the waste. `unburied` has all the cards that are not in
   * the waste.
   */
  readonly filled = new Int32Array(SUIT_COUNT);
  readonly surfaced = new Int32Array(SUIT_COUNT);
  readonly unburied = new Int32Array(SUIT_COUNT);
  /** For each suit: the fewest cards that must stay in the reserves, if the best possible plays are made. */
  readonly stuck = new Int32Array(SUIT_COUNT);
  /**
   * For each suit: the foundation slots that were filled in the real game at load time, before the board made any play.
   */
  readonly firstFilled = new Int32Array(SUIT_COUNT);

  private readonly trail = new Int32Array(MAX_STOCK * ENTRIES_PER_CARD * Trail.Size);
  private trailSize = 0;

  /** Loads a state or a view. For a view, the stock is the unseen cards in sorted order. */
  load(game: Admitted): this {
    this.loadTable(packTable(game));
    if ('stock' in game) this.writableCards.set(game.stock.map(pack).reverse(), this.dealt);
    return this;
  }

  /** Loads the face-up cards. The stock is set to the unseen cards, in sorted order. */
  loadTable(table: PackedTable): void {
    const { writableCards: cards, surfaced, unburied, firstFilled: filled } = this;
    this.rules = SUIT_RULES[table.rules];
    this.capacity = table.reserves.length;
    this.length = this.wasteSize = this.trailSize = 0;

    filled.fill(0);
    for (const { index, ranks } of RULES[table.rules].foundations) {
      const upToTop = (1 << (ranks[table.heights[index] - 1] ?? 0)) - 1;
      filled[foundationSuit(index)] |= this.rules.piles[foundationKind(index)] & inBothLanes(upToTop);
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) surfaced[suit] = cardsIn(filled[suit]);
    for (const card of table.reserves) {
      if (card !== NO_CARD) surfaced[suitOf(card)] = withCard(surfaced[suitOf(card)], bitOf(card));
    }
    unburied.fill(BOTH_LANES);
    for (const card of table.waste) {
      unburied[suitOf(card)] = withoutCard(unburied[suitOf(card)], bitOf(card));
      this.waste[this.wasteSize++] = this.length;
      cards[this.length++] = card;
    }
    this.dealt = this.length;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      this.playEagerly(suit, filled[suit]);
      for (let unseen = unburied[suit] & ~surfaced[suit]; unseen; unseen = withoutLowestBit(unseen)) {
        cards[this.length++] = packedCard(suit, lowestRank(unseen));
      }
    }
  }

  stockSize(): number {
    return this.length - this.dealt;
  }

  /** Returns a copy of the stock, in the order in which it is dealt. */
  stock(): Uint8Array {
    return this.cards.slice(this.dealt, this.length);
  }

  /** Reorders the stock. `order` must have the same cards. It is rotated so that `order[cut]` is dealt first. */
  setStockOrder(order: Uint8Array, cut = 0): void {
    this.writableCards.set(order.subarray(cut), this.dealt);
    this.writableCards.set(order.subarray(0, cut), this.length - cut);
  }

  /** Swaps two cards of the stock, given their indexes in `cards`. */
  swapInStock(place: number, other: number): void {
    const cards = this.writableCards;
    [cards[place], cards[other]] = [cards[other], cards[place]];
  }

  topCard(): PackedCard {
    return this.wasteCard(this.wasteSize - 1);
  }

  /** The card at this height in the waste, counted from 0 at the bottom. */
  wasteCard(height: number): number {
    return this.cards[this.waste[height]];
  }

  /**
   * The number of cards of a suit that occupy reserves: those that are out of the stock and the waste, but not played.
   */
  held(suit: number): number {
    return count(this.surfaced[suit]) - count(this.filled[suit]);
  }

  /**
   * The number of free reserves, counting only the plays made so far. It is -1 if the card just removed from the waste
   * has no reserve to go to. A play (`commit`) must then free one.
   */
  credit(): number {
    return this.capacity - this.held(0) - this.held(1) - this.held(2) - this.held(3);
  }

  /**
   * The number of reserves that would be free if as many cards as possible were played from them. If removing a card
   * from the waste makes this negative, then the cards cannot fit in the reserves, and that removal is illegal.
   */
  slack(): number {
    return this.capacity - this.stuck[0] - this.stuck[1] - this.stuck[2] - this.stuck[3];
  }

  deal(): void {
    const card = this.cards[this.dealt];
    this.remember(DEALT, suitOf(card));
    this.waste[this.wasteSize++] = this.dealt++;
    this.unburied[suitOf(card)] = withoutCard(this.unburied[suitOf(card)], bitOf(card));
  }

  /**
   * Removes the top card of the waste, and then makes every play that can never be a mistake.
   *
   * Returns `true` if the removed card and its other copy are both on foundations afterwards. Such a removal is called
   * **free**. It takes up no reserve, so there is never a reason to postpone it.
   */
  pop(): boolean {
    const place = this.waste[--this.wasteSize];
    const suit = suitOf(this.cards[place]);
    const bit = bitOf(this.cards[place]);
    this.remember(place, suit);
    this.surfaced[suit] = withCard(this.surfaced[suit], bit);
    this.unburied[suit] = withCard(this.unburied[suit], bit);
    this.playEagerly(suit, this.filled[suit]);
    return (inBothLanes(bit) & ~this.filled[suit]) === 0;
  }

  /**
   * Whether the top card of the waste is **idle**, which means that playing it could not lead to any further play. The
   * test is generous: it assumes that every card outside the waste is available, including the stock's cards.
   *
   * The only reason to remove an idle card is to reach the card under it. So a search need not try removing an idle
   * card and then dealing. It is just as good to deal first, and remove the card later.
   */
  topIsIdle(): boolean {
    const card = this.topCard();
    const suit = suitOf(card);
    return !this.rules.canBuildOn(this.filled[suit], withCard(this.unburied[suit], bitOf(card)), bitOf(card));
  }

  /** The slot that a foundation fills next, as a single bit, or 0 if it accepts no card. */
  nextSlot(foundation: number): number {
    return this.rules.nextSlot(this.filled[foundationSuit(foundation)], foundationKind(foundation));
  }

  /**
   * Whether a card in the reserves can be played to this foundation. The board makes all safe plays automatically, so
   * any play that is left (a **commit**) is a real choice. The card also belongs on a second foundation, which would
   * then have to wait for the card's other copy.
   */
  canCommit(foundation: number): boolean {
    const suit = foundationSuit(foundation);
    return this.rules.hasCard(this.filled[suit], this.surfaced[suit], this.nextSlot(foundation));
  }

  commit(foundation: number): void {
    const suit = foundationSuit(foundation);
    this.remember(COMMITTED, suit);
    this.playEagerly(suit, this.filled[suit] | this.nextSlot(foundation));
  }

  /**
   * Estimates how many cards would be blocked by playing the next card to this foundation. Each card belongs on two
   * foundations, so playing it to one can hold up the other. The result is the sum of two counts:
   *
   * - The harm now: how many more cards are stuck in the reserves with this play than without it.
   * - The harm later: the same difference, but as if all the stock's cards were in the reserves too.
   */
  commitHarm(foundation: number): number {
    const { rules } = this;
    const suit = foundationSuit(foundation);
    const before = this.filled[suit];
    const after = before | this.nextSlot(foundation);
    const later = rules.stuck(after, this.unburied[suit]) - rules.stuck(before, this.unburied[suit]);
    return rules.stuck(after, this.surfaced[suit]) - this.stuck[suit] + later;
  }

  /** Returns a marker that `rewind` can later use to return to this position. */
  mark(): number {
    return this.trailSize;
  }

  rewind(mark: number): void {
    while (this.trailSize > mark) this.takeBack();
  }

  play(step: number): void {
    if (step === DEAL) this.deal();
    else this.pop();
    if (step >= 0) this.commit(step);
  }

  /** Undoes the last deal, pop or commit. */
  takeBack(): void {
    this.trailSize -= Trail.Size;
    const what = this.trail[this.trailSize + Trail.What];
    const suit = this.trail[this.trailSize + Trail.Suit];
    this.filled[suit] = this.trail[this.trailSize + Trail.Filled];
    this.stuck[suit] = this.trail[this.trailSize + Trail.Stuck];
    if (what === DEALT) {
      this.wasteSize--;
      this.unburied[suit] = withCard(this.unburied[suit], bitOf(this.cards[--this.dealt]));
    } else if (what !== COMMITTED) {
      this.waste[this.wasteSize++] = what;
      this.surfaced[suit] = withoutCard(this.surfaced[suit], bitOf(this.cards[what]));
      this.unburied[suit] = withoutCard(this.unburied[suit], bitOf(this.cards[what]));
    }
  }

  private playEagerly(suit: number, filled: number): void {
    this.filled[suit] = this.rules.playEagerly(filled, this.surfaced[suit]);
    this.stuck[suit] = this.rules.stuck(this.filled[suit], this.surfaced[suit]);
  }

  private remember(what: number, suit: number): void {
    this.trail[this.trailSize + Trail.What] = what;
    this.trail[this.trailSize + Trail.Suit] = suit;
    this.trail[this.trailSize + Trail.Filled] = this.filled[suit];
    this.trail[this.trailSize + Trail.Stuck] = this.stuck[suit];
    this.trailSize += Trail.Size;
  }
}
