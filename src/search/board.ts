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

/** A step is a deal, a pop, or a pop and a commit, which is written as the foundation's index. */
export const DEAL = -2;
export const POP = -1;

/** An entry of the trail takes back one deal, pop or commit. */
enum Trail {
  /** `DEALT`, `COMMITTED`, or the place of the card that was popped. */
  What,
  Suit,
  Filled,
  Stuck,
  Size,
}
const DEALT = -1;
const COMMITTED = -2;
/** Each card is dealt, popped and committed at most once. */
const ENTRIES_PER_CARD = 3;

/**
 * The reduced game. Until the stock and the waste are empty, every play takes one card off the waste: it
 * is played, or it fills the reserve. With no waste, it is a deal and then such a play. Call that a **pop**, a card
 * that is not in the stock or the waste **surfaced**, and one of those that is not played **held**. A game is then a
 * string of pops and deals, where each pop must leave no more cards held than there are reserves. Which reserve holds
 * a card never matters. Nor does it matter when a play is really made, since one that is put off stays available.
 *
 * So the board makes eager plays at once, as credit for later pops, and leaves the rest to `commit`.
 * No step, commit or take-back allocates.
 */
export class Board {
  rules: SuitRules = SUIT_RULES.standard;
  /** How many reserves there are. */
  capacity = 0;
  private readonly writableCards = new Uint8Array(MAX_STOCK);
  /** The first waste from the bottom up, and then the stock in the order it is dealt. Only the board lays them. */
  readonly cards: Readonly<Uint8Array> = this.writableCards;
  length = 0;
  /** How many of `cards` have left the stock. */
  dealt = 0;
  /** The waste from the bottom up, as places in `cards`. */
  readonly waste = new Uint8Array(MAX_STOCK);
  wasteSize = 0;

  /** By suit: the slots that are filled, the cards that are surfaced, and those that are not in the waste. */
  readonly filled = new Int32Array(SUIT_COUNT);
  readonly surfaced = new Int32Array(SUIT_COUNT);
  readonly unburied = new Int32Array(SUIT_COUNT);
  /** By suit: the surfaced cards that no choice of plays can place. */
  readonly stuck = new Int32Array(SUIT_COUNT);
  /** By suit: the slots that were really filled at `load`, before any eager play. */
  readonly firstFilled = new Int32Array(SUIT_COUNT);

  private readonly trail = new Int32Array(MAX_STOCK * ENTRIES_PER_CARD * Trail.Size);
  private trailSize = 0;

  /** A view has no stock, so the unseen cards stand in for it, in sorted order. */
  load(game: Admitted): this {
    this.loadTable(packTable(game));
    if ('stock' in game) this.writableCards.set(game.stock.map(pack).reverse(), this.dealt);
    return this;
  }

  /** Loads the face-up cards, with the unseen ones as the stock, in sorted order. */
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

  /** A copy of the stock, in the order it is dealt. */
  stock(): Uint8Array {
    return this.cards.slice(this.dealt, this.length);
  }

  /** Lays the stock's own cards in another order, cut so that `order[cut]` is dealt first. */
  layStock(order: Uint8Array, cut = 0): void {
    this.writableCards.set(order.subarray(cut), this.dealt);
    this.writableCards.set(order.subarray(0, cut), this.length - cut);
  }

  /** Swaps two cards of the stock, given by their places in `cards`. */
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

  /** The surfaced cards of a suit that are not played. */
  held(suit: number): number {
    return count(this.surfaced[suit]) - count(this.filled[suit]);
  }

  /** Free reserves, once the eager plays are made. After a pop it may be -1, until a commit mends that. */
  credit(): number {
    return this.capacity - this.held(0) - this.held(1) - this.held(2) - this.held(3);
  }

  /** Free reserves, if the best committing plays were made too. A pop may not leave this negative. */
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
   * Takes the top card off the waste, and says whether that was **free**: both copies of the card are now played.
   * A line that leaves such a card for later does no better, since popping it now adds one card and one
   * play to every position on the way.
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
   * Whether the top of the waste is **idle**: nothing can be built on it while the cards under it stay buried.
   * A line that pops it and then deals can instead deal over it, and pop it when the waste is back at this
   * height. In between it lacks one card and at most one play, so an idle card is popped only to dig on.
   */
  topIsIdle(): boolean {
    const card = this.topCard();
    const suit = suitOf(card);
    return !this.rules.canCarry(this.filled[suit], withCard(this.unburied[suit], bitOf(card)), bitOf(card));
  }

  /** The slot that a foundation takes next, or 0. */
  nextSlot(foundation: number): number {
    return this.rules.nextSlot(this.filled[foundationSuit(foundation)], foundationKind(foundation));
  }

  /** Whether a held card fits this foundation. Such a play is never an eager one. */
  canCommit(foundation: number): boolean {
    const suit = foundationSuit(foundation);
    return this.rules.hasCard(this.filled[suit], this.surfaced[suit], this.nextSlot(foundation));
  }

  commit(foundation: number): void {
    const suit = foundationSuit(foundation);
    this.remember(COMMITTED, suit);
    this.playEagerly(suit, this.filled[suit] | this.nextSlot(foundation));
  }

  /** How many more cards a commit would leave stuck: now, and once the whole stock is surfaced. */
  commitHarm(foundation: number): number {
    const { rules } = this;
    const suit = foundationSuit(foundation);
    const before = this.filled[suit];
    const after = before | this.nextSlot(foundation);
    const later = rules.stuck(after, this.unburied[suit]) - rules.stuck(before, this.unburied[suit]);
    return rules.stuck(after, this.surfaced[suit]) - this.stuck[suit] + later;
  }

  /** Marks this position, for `rewind`. */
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

  /** Takes back the last deal, pop or commit. */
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
