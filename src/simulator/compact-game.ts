// The simulator's core: a mutable game that is stored in one typed array. Playing and undoing moves allocate no memory.
//
// A **source** is a pile that cards are played from: the waste (0) or a reserve (1 to 16). To list legal moves quickly,
// the game keeps two lookup tables up to date:
//
// - For each foundation, the card that it accepts next.
// - For each card, the sources from which it can be played.

import { lowestBit, lowestIndex } from '../base/bits.js';
import { pick, type Random } from '../base/random.js';
import { NO_CARD, type PackedCard, pack, rankOf, suitOf } from '../cards/packed.js';
import type { GameState } from '../game/state.js';
import { LOW_RANK } from '../rules/counts.js';
import {
  FOUNDATION_COUNT,
  foundationIndex,
  foundationSuit,
  KIND_COUNT,
  Kind,
  WASTE_SOURCE,
} from '../rules/pile-numbers.js';
import { byRuleSet, RULES, sequenceOf } from '../rules/rules.js';
import { DEAL_NUMBER, isPlayNumber, kindOfPlay, playNumber, sourceOfPlay } from './action-numbers.js';

/** The offset of each section in `CompactGame.memory`. This is an enum so that the offsets compile to literals. */
export enum At {
  StockSize = 0,
  WasteSize = 1,
  Moves = 2,
  /** For each source (the waste and the reserves): the card that can be played from it. */
  Sources = 3,
  /** For each foundation: the number of cards on it. */
  Heights = 20,
  /** For each foundation: the card that it accepts next, or `NOTHING_FITS`. */
  Takes = 36,
  /**
   * For each card, indexed by its `PackedCard` number: a bit set of the sources that have it as their playable card.
   * For example, 0b101 means the waste (source 0) and source 2. The entry for `NO_CARD` marks the sources that have no
   * card.
   */
  Holders = 52,
  /** The stock, from the bottom up, with room for `MAX_STOCK` cards. */
  Stock = 116,
  /**
   * The waste, from the bottom up. It starts with a `NO_CARD` sentinel, so that even an empty waste has a top entry.
   */
  Waste = 200,
  /** For each move played: the data needed to undo it. A game has at most 84 deals and 92 plays. */
  History = 285,
  End = 461,
}

/**
 * The layout of one entry in `At.History`. An entry is an integer that packs three bytes, from the lowest up:
 *
 * - The action number. For a deal, the whole entry is 0.
 * - The card that was played.
 * - The pile that lost its top card, which was either played or moved into the emptied reserve. This is `At.Waste`, or
 *   `At.Stock` if the waste was empty, or 0 if both were empty.
 */
enum Entry {
  Byte = 255,
  CardShift = 8,
  PileShift = 16,
}

/**
 * The layout of the 16 numbers that describe one foundation in `PILE_RULES`. The first 14 have no names here. Number
 * `n` is the card that the foundation accepts when it has `n` cards, or `NOTHING_FITS` if it is then complete.
 */
enum Pile {
  /**
   * A foundation may have to wait for another one before it accepts a card. `Gate` holds the index of that other
   * foundation, and `GateHeight` holds how many cards it must have. Only king foundations under the strict rules wait.
   * For all the rest, the height is 0.
   */
  Gate = 14,
  GateHeight = 15,
  Size = 16,
}

/** Marks a foundation that accepts no card. The value is neither a card nor `NO_CARD`, so it never matches a source. */
const NOTHING_FITS = 15;

const PILE_RULES = /* @__PURE__ */ byRuleSet(({ foundations }) => {
  const piles = new Uint8Array(FOUNDATION_COUNT * Pile.Size).fill(NOTHING_FITS);
  for (const foundation of foundations) {
    const at = foundation.index * Pile.Size;
    piles.set(sequenceOf(foundation).map(pack), at);
    piles[at + Pile.Gate] = foundation.waitsFor?.index ?? 0;
    piles[at + Pile.GateHeight] = foundation.waitsFor?.ranks.length ?? 0;
  }
  return piles;
});

/** Scratch space for the counting sort: the number of copies of each card. It is all zeros between sorts. */
const COPIES = /* @__PURE__ */ new Uint8Array(At.Stock - At.Holders);

/** The bit that stands for the waste in a bit set of sources. */
const WASTE_BIT = 1;
const NO_ACTION = -1;

/** The value that `target` returns for an illegal action. */
export const NO_TARGET = -1;

/**
 * A fast, mutable game that follows the real rules move by move. Unlike the solver's `Board`, it tracks which reserve
 * holds each card, and plays nothing automatically. With fewer than 16 reserves, the unused ones stay empty.
 */
export class CompactGame {
  readonly memory = new Int32Array(At.End);
  piles: Uint8Array = PILE_RULES.standard;

  load(state: GameState): void {
    const { memory } = this;
    this.piles = PILE_RULES[state.rules];
    memory.fill(0);
    memory[At.StockSize] = state.stock.length;
    memory[At.WasteSize] = state.waste.length;
    memory.set(state.stock.map(pack), At.Stock);
    memory.set(state.waste.map(pack), At.Waste + 1);
    for (const { id, index } of RULES[state.rules].foundations)
      this.changeHeight(index, state.foundations[id].length);
    state.reserves.forEach((card, reserve) => {
      this.put(reserve + 1, pack(card));
    });
    this.resizeWaste(0);
  }

  /** A bit set of the sources whose card can be played to a foundation of this kind, in any suit. */
  playable(kind: number): number {
    const { memory } = this;
    const takes = At.Takes + kind;
    return (
      memory[At.Holders + memory[takes]] |
      memory[At.Holders + memory[takes + KIND_COUNT]] |
      memory[At.Holders + memory[takes + 2 * KIND_COUNT]] |
      memory[At.Holders + memory[takes + 3 * KIND_COUNT]]
    );
  }

  /** The index of the foundation that a play goes to, or `NO_TARGET` if the play is illegal. */
  target(action: number): number {
    if (!isPlayNumber(action)) return NO_TARGET;
    const card = this.memory[At.Sources + sourceOfPlay(action)];
    const foundation = foundationIndex(suitOf(card), kindOfPlay(action));
    return this.memory[At.Takes + foundation] === card ? foundation : NO_TARGET;
  }

  play(action: number): boolean {
    const { memory } = this;
    if (action === DEAL_NUMBER && memory[At.StockSize] > 0) {
      this.pushWaste(memory[At.Stock + --memory[At.StockSize]]);
      memory[At.History + memory[At.Moves]++] = DEAL_NUMBER;
      return true;
    }
    const foundation = this.target(action);
    if (foundation === NO_TARGET) return false;

    const source = sourceOfPlay(action);
    let entry = action | (memory[At.Sources + source] << Entry.CardShift);
    if (memory[At.WasteSize] > 0) {
      if (source !== WASTE_SOURCE) this.put(source, memory[At.Sources + WASTE_SOURCE]);
      this.resizeWaste(-1);
      entry |= At.Waste << Entry.PileShift;
    } else if (memory[At.StockSize] > 0) {
      this.put(source, memory[At.Stock + --memory[At.StockSize]]);
      entry |= At.Stock << Entry.PileShift;
    } else {
      this.put(source, NO_CARD);
    }
    this.changeHeight(foundation, 1);
    memory[At.History + memory[At.Moves]++] = entry;
    return true;
  }

  /** The action that `lowCardBot` would choose, or `NO_ACTION` if the game is over. */
  lowCardAction(): number {
    const { memory } = this;
    const straight = this.playable(Kind.Straight);
    const odd = this.playable(Kind.Odd);
    const even = this.playable(Kind.Even);
    const byTwos = odd | even | this.playable(Kind.King);
    const top = memory[At.Sources + WASTE_SOURCE];
    const hasStock = memory[At.StockSize] > 0;
    // Prefer to play the waste's top card. Otherwise play a reserve card, but only if the stock is empty or the waste's
    // top card has a low rank. In the second case, the low card moves into the emptied reserve, where later deals
    // cannot cover it.
    const mayPlayReserve = !hasStock || (top !== NO_CARD && rankOf(top) <= LOW_RANK);
    const allowed = (straight | byTwos) & WASTE_BIT || !mayPlayReserve ? WASTE_BIT : ~WASTE_BIT;
    const chosen = lowestBit(byTwos & allowed || straight & allowed);
    if (chosen === 0) return hasStock ? DEAL_NUMBER : NO_ACTION;
    const kind =
      odd & chosen ? Kind.Odd : even & chosen ? Kind.Even : byTwos & chosen ? Kind.King : Kind.Straight;
    return playNumber(kind, lowestIndex(chosen));
  }

  /** The action number of move `move` in the history, counted from 0. */
  actionAt(move: number): number {
    return this.memory[At.History + move] & Entry.Byte;
  }

  takeBack(): boolean {
    const { memory } = this;
    if (memory[At.Moves] === 0) return false;
    const entry = memory[At.History + --memory[At.Moves]];
    const action = entry & Entry.Byte;
    if (action === DEAL_NUMBER) {
      memory[At.Stock + memory[At.StockSize]++] = memory[At.Sources + WASTE_SOURCE];
      this.resizeWaste(-1);
      return true;
    }
    const card = (entry >> Entry.CardShift) & Entry.Byte;
    const pile = entry >> Entry.PileShift;
    const source = sourceOfPlay(action);
    const taken = source === WASTE_SOURCE ? card : memory[At.Sources + source];
    if (pile === At.Waste) this.pushWaste(taken);
    if (pile === At.Stock) memory[At.Stock + memory[At.StockSize]++] = taken;
    this.put(source, card);
    this.changeHeight(foundationIndex(suitOf(card), kindOfPlay(action)), -1);
    return true;
  }

  /** The stock from the bottom up. The array shares the game's memory, so it is valid only until the next move. */
  stock(): Int32Array {
    return this.memory.subarray(At.Stock, At.Stock + this.memory[At.StockSize]);
  }

  /** How many copies of a card are in the stock. */
  copiesInStock(card: PackedCard): number {
    const { memory } = this;
    let copies = 0;
    for (let at = At.Stock + memory[At.StockSize] - 1; at >= At.Stock; at--)
      if (memory[at] === card) copies++;
    return copies;
  }

  /** Swaps the uppermost copy of a card with the top card of the stock. Returns `false` if the stock has no copy. */
  swapToTop(card: PackedCard): boolean {
    const { memory } = this;
    const top = At.Stock + memory[At.StockSize] - 1;
    let at = top;
    while (at >= At.Stock && memory[at] !== card) at--;
    if (at < At.Stock) return false;
    memory[at] = memory[top];
    memory[top] = card;
    return true;
  }

  /** Shuffles the stock. It sorts the cards first, so that the result does not depend on their earlier order. */
  shuffleStock(random: Random): void {
    const { memory } = this;
    const size = memory[At.StockSize];
    this.sortStock();
    // A Fisher-Yates shuffle. It is inlined because calling `shuffle` would make a rollout about 5% slower.
    for (let at = size - 1; at > 0; at--) {
      const other = At.Stock + pick(random, at + 1);
      const card = memory[other];
      memory[other] = memory[At.Stock + at];
      memory[At.Stock + at] = card;
    }
  }

  /** Sorts the stock with a counting sort, which is faster than a comparison sort. */
  private sortStock(): void {
    const { memory } = this;
    const copies = COPIES;
    const end = At.Stock + memory[At.StockSize];
    for (let at = At.Stock; at < end; at++) copies[memory[at]]++;
    for (let card = 0, at = At.Stock; at < end; card++) {
      const count = copies[card];
      copies[card] = 0;
      // Write `count` copies of the card, without a branch:
      // - For 2 copies, `count >> 1` is 1, so the two writes go to `at` and `at + 1`.
      // - For 1 copy, both writes go to `at`.
      // - For 0 copies, both writes also go to `at`. But `at` does not advance, so a later card overwrites them.
      memory[at] = card;
      memory[at + (count >> 1)] = card;
      at += count;
    }
  }

  private put(source: number, card: PackedCard): void {
    const { memory } = this;
    memory[At.Holders + memory[At.Sources + source]] &= ~(1 << source);
    memory[At.Holders + card] |= 1 << source;
    memory[At.Sources + source] = card;
  }

  private pushWaste(card: PackedCard): void {
    this.memory[At.Waste + ++this.memory[At.WasteSize]] = card;
    this.put(WASTE_SOURCE, card);
  }

  private resizeWaste(change: number): void {
    const { memory } = this;
    memory[At.WasteSize] += change;
    this.put(WASTE_SOURCE, memory[At.Waste + memory[At.WasteSize]]);
  }

  /**
   * Adds `change` to a foundation's height, and updates the card that it accepts next. It also updates the suit's king
   * foundation, which under the strict rules accepts a card only while the odd foundation is complete.
   */
  private changeHeight(foundation: number, change: number): void {
    const { memory, piles } = this;
    memory[At.Heights + foundation] += change;
    memory[At.Takes + foundation] = piles[foundation * Pile.Size + memory[At.Heights + foundation]];
    const king = foundationIndex(foundationSuit(foundation), Kind.King);
    const rules = king * Pile.Size;
    const isOpen = memory[At.Heights + piles[rules + Pile.Gate]] >= piles[rules + Pile.GateHeight];
    memory[At.Takes + king] = isOpen ? piles[rules + memory[At.Heights + king]] : NOTHING_FITS;
  }
}
