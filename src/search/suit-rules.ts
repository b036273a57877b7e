import { belowLowestBit, highestIndex, lowestBit, withoutLowestBit } from '../base/bits.js';
import { SUITS } from '../cards/card.js';
import { foundationKind, KIND_COUNT, Kind } from '../rules/pile-numbers.js';
import { byRuleSet, type Rules } from '../rules/rules.js';
import { ALL_RANKS, count, highLane, inBothLanes, inHighLane, lowLane, rankBit, twinSlots } from './lanes.js';

const KING_BIT = 0x1000;

/** The open slots of one pile that can be filled in a row. Every pile ascends, so that is a low run of bits. */
function run(open: number, available: number): number {
  return open & belowLowestBit(open & ~available);
}

/** The slots that have a card for them: both are there, or one is and the twin slot has not taken it. */
function available(filled: number, cards: number): number {
  return inBothLanes(highLane(cards)) | (inBothLanes(lowLane(cards)) & ~twinSlots(filled));
}

function rankBits(ranks: readonly number[]): number {
  return ranks.reduce((bits, rank) => bits | rankBit(rank), 0);
}

/** A compiled rule set as bit masks, with all that search needs to know about one suit. */
export class SuitRules {
  /** The rule set's permanent id. */
  readonly id: number;
  /** The slots of each kind of pile, in the order of `KINDS`. */
  readonly piles = new Int32Array(KIND_COUNT);
  /** The slots that must be filled before the king pile opens. */
  readonly kingGate: number;
  /** The ranks on which nothing is built in either pile. */
  readonly finals: number;
  private readonly straight: number;
  private readonly odd: number;
  private readonly even: number;
  private readonly king: number;

  constructor(rules: Rules) {
    const oneSuit = rules.foundations.filter(({ suit }) => suit === SUITS[0]);
    let [taken, builtOn, kingGate] = [0, 0, 0];
    for (const { index, ranks, waitsFor } of oneSuit) {
      // The straight pile comes first and takes the low lane. A pile that would meet it there takes the high one.
      const low = rankBits(ranks);
      const slots = low & taken ? inHighLane(low) : low;
      this.piles[foundationKind(index)] = slots;
      taken |= slots;
      builtOn |= rankBits(ranks.slice(0, -1));
      if (waitsFor) kingGate = this.piles[foundationKind(waitsFor.index)];
    }
    this.id = rules.id;
    this.kingGate = kingGate;
    this.finals = ALL_RANKS & ~builtOn;
    this.straight = this.piles[Kind.Straight];
    this.odd = this.piles[Kind.Odd];
    this.even = this.piles[Kind.Even];
    this.king = this.piles[Kind.King];
  }

  /** The kind of pile that owns a slot. */
  kindOf(slot: number): Kind {
    if (slot & this.straight) return Kind.Straight;
    if (slot & this.odd) return Kind.Odd;
    return slot & this.even ? Kind.Even : Kind.King;
  }

  /** The slot that a kind of pile can take next, or 0 if it is complete or shut. */
  nextSlot(filled: number, kind: number): number {
    if (kind === Kind.King && this.kingGate & ~filled) return 0;
    return lowestBit(this.piles[kind] & ~filled);
  }

  /** Whether one of `cards` is left for this open slot. */
  hasCard(filled: number, cards: number, slot: number): boolean {
    return (available(filled, cards) & slot) !== 0;
  }

  /** The first slot of a pile for which none of `cards` is left, or 0 if they could complete it. */
  firstGap(filled: number, cards: number, kind: number): number {
    return lowestBit(this.piles[kind] & ~filled & ~available(filled, cards));
  }

  /** Builds the odd, even and king piles as far as `cards` allow. They never compete for a card but the King. */
  private finish(filled: number, cards: number): number {
    const free = available(filled, cards);
    const built = filled | run(this.odd & ~filled, free) | run(this.even & ~filled, free);
    if (!(cards & KING_BIT) || this.kingGate & ~built) return built;
    return built | (this.king & available(built, cards));
  }

  /**
   * Makes the **eager** plays: all that commit nothing.
   *
   * With both copies of a rank surfaced, each slot has its own card. A lone card of a final rank is
   * played too: nothing is built on either slot, so any line that plays it elsewhere can swap the two copies.
   */
  playEagerly(filled: number, cards: number): number {
    const certain = cards & (inBothLanes(highLane(cards)) | this.finals);
    return this.finish(filled | run(this.straight & ~filled, available(filled, certain)), certain);
  }

  /** The fewest of `cards` that stay unplayed, over all ways to extend the piles. */
  stuck(filled: number, cards: number): number {
    const straight = run(this.straight & ~filled, available(filled, cards));
    let most = count(this.finish(filled | straight, cards));
    // Stopping the straight pile short can pay only just before a lone card, which it leaves to another pile.
    for (let lone = straight & ~highLane(cards); lone; lone = withoutLowestBit(lone)) {
      const played = count(this.finish(filled | (straight & belowLowestBit(lone)), cards));
      if (played > most) most = played;
    }
    return count(cards) - most;
  }

  /** Whether, given only `cards`, any play could come to depend on an open slot of this rank. */
  canCarry(filled: number, cards: number, bit: number): boolean {
    const free = available(filled, cards);
    for (let kind = 0; kind < Kind.King; kind++) {
      const reach = run(this.piles[kind] & ~filled, free);
      const slot = reach & inBothLanes(bit);
      const hasSlotAbove = reach >= slot * 2;
      // A King that opens the king pile does so only for its twin, which could take its place.
      if (slot && (hasSlotAbove || (bit !== KING_BIT && slot === this.lastOfGate()))) return true;
    }
    return false;
  }

  /** The slot whose card opens the king pile, or 0 if that is always open. */
  lastOfGate(): number {
    return this.kingGate && 1 << highestIndex(this.kingGate);
  }
}

export const SUIT_RULES = /* @__PURE__ */ byRuleSet((rules) => new SuitRules(rules));
