import { type Face, SUITS } from '../cards/card.js';
import { FOUNDATIONS_OF } from '../game/rules.js';
import type { StateOrView } from '../game/state.js';
import {
  BOTH_LANES,
  bothSlots,
  cardsIn,
  count,
  SUIT_RULES,
  type SuitRules,
  withCard,
  withoutCard,
} from './suit.js';

/** The stock and the waste together never hold more cards. */
export const MAX_LINE = 76;

/** A card as search sees it: the suit above bit 4, and the rank less one below. */
export function encode({ rank, suit }: Face): number {
  return (SUITS.indexOf(suit) << 4) | (rank - 1);
}

export function rankBit(card: number): number {
  return 1 << (card & 15);
}

/** A step of a line is a deal, a pop, or a pop and a commit, which is written as the foundation's index. */
export const DEAL = -2;
export const POP = -1;

const DEALT = -1;
const COMMITTED = -2;

/**
 * The reduced game. Until the stock and the waste are empty, every play takes one card off the waste: it
 * is played, or it fills the reserve. Call that a **pop**, and a card that is not in the stock or the waste
 * **released**. A game is then a string of pops and deals, where each pop must leave no more released cards
 * unplayed than there are reserves. Which reserve holds a card never matters, nor when a play is really made.
 *
 * So the board makes safe plays at once, as credit for later pops, and leaves the rest to `commit`.
 * After `load`, nothing here allocates.
 */
export class Board {
  rules: SuitRules = SUIT_RULES.standard;
  /** How many reserves there are. */
  capacity = 0;
  /** The first waste from the bottom up, and then the stock in the order it is dealt. */
  readonly line = new Uint8Array(MAX_LINE);
  length = 0;
  dealt = 0;
  /** The waste from the bottom up, as places in `line`. */
  readonly waste = new Uint8Array(MAX_LINE);
  wasteSize = 0;

  /** By suit: the slots that are filled, the cards that are released, and those that are not in the waste. */
  readonly filled = new Int32Array(4);
  readonly released = new Int32Array(4);
  readonly unburied = new Int32Array(4);
  /** By suit: the released cards that no choice of plays can place. */
  readonly stuck = new Int32Array(4);
  /** By suit: the slots that were really filled at `load`, before any safe play. */
  readonly firstFilled = new Int32Array(4);

  // Four numbers for each deal, pop and commit, to take them back.
  private readonly trail = new Int32Array(MAX_LINE * 3 * 4);
  private trailSize = 0;

  /** A view has no stock, so the unseen cards stand in for it, in sorted order. */
  load(game: StateOrView): this {
    const { line, released, unburied, firstFilled: filled } = this;
    this.rules = SUIT_RULES[game.rules];
    this.capacity = game.reserves.length;
    this.length = this.wasteSize = this.trailSize = 0;

    filled.fill(0);
    for (const { id, index, ranks } of FOUNDATIONS_OF[game.rules]) {
      const height = game.foundations[id].length;
      if (height > 0)
        filled[index >> 2] |= this.rules.piles[index & 3] & bothSlots((1 << ranks[height - 1]) - 1);
    }
    for (let suit = 0; suit < 4; suit++) released[suit] = cardsIn(filled[suit]);
    for (const face of game.reserves) {
      const card = face && encode(face);
      if (card !== null) released[card >> 4] = withCard(released[card >> 4], rankBit(card));
    }
    unburied.fill(BOTH_LANES);
    for (const face of game.waste) {
      const card = encode(face);
      unburied[card >> 4] = withoutCard(unburied[card >> 4], rankBit(card));
      this.waste[this.wasteSize++] = this.length;
      line[this.length++] = card;
    }
    this.dealt = this.length;

    for (let suit = 0; suit < 4; suit++) {
      this.settle(suit, filled[suit]);
      if ('stock' in game) continue;
      for (let unseen = unburied[suit] & ~released[suit]; unseen; unseen &= unseen - 1) {
        line[this.length++] = (suit << 4) | ((31 - Math.clz32(unseen & -unseen)) & 15);
      }
    }
    if ('stock' in game)
      for (let at = game.stock.length - 1; at >= 0; at--) line[this.length++] = encode(game.stock[at]);
    return this;
  }

  /** The card at this height in the waste, counted from 0 at the bottom. */
  wasteCard(height: number): number {
    return this.line[this.waste[height]];
  }

  /** The released cards of a suit that are not played. */
  held(suit: number): number {
    return count(this.released[suit]) - count(this.filled[suit]);
  }

  /** Free reserves, once the safe plays are made. After a pop it may be -1, until a commit mends that. */
  credit(): number {
    return this.capacity - this.held(0) - this.held(1) - this.held(2) - this.held(3);
  }

  /** Free reserves, if the best committing plays were made too. A pop may not leave this negative. */
  slack(): number {
    return this.capacity - this.stuck[0] - this.stuck[1] - this.stuck[2] - this.stuck[3];
  }

  deal(): void {
    const card = this.line[this.dealt];
    this.remember(DEALT, card >> 4);
    this.waste[this.wasteSize++] = this.dealt++;
    this.unburied[card >> 4] = withoutCard(this.unburied[card >> 4], rankBit(card));
  }

  /**
   * Releases the top of the waste, and says whether that was **free**: both copies of the card are now played.
   * A line that leaves such a card for later does no better, since popping it now adds one card and one
   * play to every position on the way.
   */
  pop(): boolean {
    const place = this.waste[--this.wasteSize];
    const suit = this.line[place] >> 4;
    const bit = rankBit(this.line[place]);
    this.remember(place, suit);
    this.released[suit] = withCard(this.released[suit], bit);
    this.unburied[suit] = withCard(this.unburied[suit], bit);
    this.settle(suit, this.filled[suit]);
    return (bothSlots(bit) & ~this.filled[suit]) === 0;
  }

  /**
   * Whether the top of the waste is **idle**: nothing can be built on it while the cards under it stay buried.
   * A line that pops it and then deals can instead deal over it, and pop it when the waste is back at this
   * height. In between it lacks one card and at most one play, so an idle card is popped only to dig on.
   */
  topIsIdle(): boolean {
    const card = this.wasteCard(this.wasteSize - 1);
    const bit = rankBit(card);
    return !this.rules.canCarry(this.filled[card >> 4], withCard(this.unburied[card >> 4], bit), bit);
  }

  /** Whether a held card fits this foundation, given as `suit * 4 + kind`. Such a play is never a safe one. */
  canCommit(foundation: number): boolean {
    const suit = foundation >> 2;
    const slot = this.rules.nextSlot(this.filled[suit], foundation & 3);
    return this.rules.hasCard(this.filled[suit], this.released[suit], slot);
  }

  commit(foundation: number): void {
    const suit = foundation >> 2;
    this.remember(COMMITTED, suit);
    this.settle(suit, this.filled[suit] | this.rules.nextSlot(this.filled[suit], foundation & 3));
  }

  /** How many more cards a commit would leave stuck: now, and once the whole stock is released. */
  commitHarm(foundation: number): number {
    const { rules } = this;
    const suit = foundation >> 2;
    const before = this.filled[suit];
    const after = before | rules.nextSlot(before, foundation & 3);
    const later = rules.stuck(after, this.unburied[suit]) - rules.stuck(before, this.unburied[suit]);
    return rules.stuck(after, this.released[suit]) - this.stuck[suit] + later;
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
    this.trailSize -= 4;
    const what = this.trail[this.trailSize];
    const suit = this.trail[this.trailSize + 1];
    this.filled[suit] = this.trail[this.trailSize + 2];
    this.stuck[suit] = this.trail[this.trailSize + 3];
    if (what === DEALT) {
      this.wasteSize--;
      this.unburied[suit] = withCard(this.unburied[suit], rankBit(this.line[--this.dealt]));
    } else if (what !== COMMITTED) {
      this.waste[this.wasteSize++] = what;
      this.released[suit] = withoutCard(this.released[suit], rankBit(this.line[what]));
      this.unburied[suit] = withoutCard(this.unburied[suit], rankBit(this.line[what]));
    }
  }

  private settle(suit: number, filled: number): void {
    this.filled[suit] = this.rules.settle(filled, this.released[suit]);
    this.stuck[suit] = this.rules.stuck(this.filled[suit], this.released[suit]);
  }

  private remember(what: number, suit: number): void {
    this.trail[this.trailSize++] = what;
    this.trail[this.trailSize++] = suit;
    this.trail[this.trailSize++] = this.filled[suit];
    this.trail[this.trailSize++] = this.stuck[suit];
  }
}
