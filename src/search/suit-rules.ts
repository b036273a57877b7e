// The rules of one suit as operations on bitboards, whose format `lanes.ts` describes. In every function here, `filled`
// is the set of foundation slots that hold a card, and `cards` is a set of cards that includes the played ones.

import { belowLowestBit, highestIndex, lowestBit, withoutLowestBit } from '../base/bits.js';
import { SUITS } from '../cards/card.js';
import { foundationKind, KIND_COUNT, Kind } from '../rules/pile-numbers.js';
import { byRuleSet, type Rules } from '../rules/rules.js';
import { ALL_RANKS, count, highLane, inBothLanes, inHighLane, lowLane, rankBit, twinSlots } from './lanes.js';

const KING_BIT = 0x1000;

/**
 * The slots of one foundation that can be filled now, one after another. `open` has its empty slots, and `available`
 * has the slots for which there is a card. For example, if it needs 5, 6, 7, 8 and there are cards for 5, 6 and 8, the
 * result is the slots of 5 and 6.
 */
function run(open: number, available: number): number {
  return open & belowLowestBit(open & ~available);
}

/**
 * The foundation slots for which `cards` has a card. Each rank has two slots. With both copies of the rank, both slots
 * count. With one copy, a slot counts only if that copy has not been played to the other slot.
 */
function available(filled: number, cards: number): number {
  return inBothLanes(highLane(cards)) | (inBothLanes(lowLane(cards)) & ~twinSlots(filled));
}

function rankBits(ranks: readonly number[]): number {
  return ranks.reduce((bits, rank) => bits | rankBit(rank), 0);
}

/** A rule set compiled to bit masks, with the operations that the search needs for one suit. */
export class SuitRules {
  /** The rule set's numeric id, which never changes between releases (see `RuleRow.id`). */
  readonly id: number;
  /** For each kind of foundation, in the order of `KINDS`: the mask of its slots. */
  readonly piles = new Int32Array(KIND_COUNT);
  /** The slots that must be filled before the king foundation accepts a card. It is 0 except under the strict rules. */
  readonly kingGate: number;
  /** The ranks that are the last card of both their foundations, so that nothing is ever played on them. */
  readonly finalRanks: number;
  private readonly straight: number;
  private readonly odd: number;
  private readonly even: number;
  private readonly king: number;

  constructor(rules: Rules) {
    const oneSuit = rules.foundations.filter(({ suit }) => suit === SUITS[0]);
    let [taken, builtOn, kingGate] = [0, 0, 0];
    for (const { index, ranks, waitsFor } of oneSuit) {
      // Each rank has two bits, one in each half ("lane") of the mask. A foundation uses the low half, unless an
      // earlier foundation has taken any of its ranks there. In that case it uses the high half.
      const low = rankBits(ranks);
      const slots = low & taken ? inHighLane(low) : low;
      this.piles[foundationKind(index)] = slots;
      taken |= slots;
      builtOn |= rankBits(ranks.slice(0, -1));
      if (waitsFor) kingGate = this.piles[foundationKind(waitsFor.index)];
    }
    this.id = rules.id;
    this.kingGate = kingGate;
    this.finalRanks = ALL_RANKS & ~builtOn;
    this.straight = this.piles[Kind.Straight];
    this.odd = this.piles[Kind.Odd];
    this.even = this.piles[Kind.Even];
    this.king = this.piles[Kind.King];
  }

  /** The kind of foundation that a slot belongs to. */
  kindOf(slot: number): Kind {
    if (slot & this.straight) return Kind.Straight;
    if (slot & this.odd) return Kind.Odd;
    return slot & this.even ? Kind.Even : Kind.King;
  }

  /**
   * The slot that this kind of foundation fills next, as a single bit. It is 0 if the foundation is complete or not yet
   * open.
   */
  nextSlot(filled: number, kind: number): number {
    if (kind === Kind.King && this.kingGate & ~filled) return 0;
    return lowestBit(this.piles[kind] & ~filled);
  }

  /** Whether `cards` has an unplayed card for this empty slot. */
  hasCard(filled: number, cards: number, slot: number): boolean {
    return (available(filled, cards) & slot) !== 0;
  }

  /**
   * The lowest empty slot of a foundation for which `cards` has no card, or 0 if `cards` has a card for every empty
   * slot.
   */
  firstGap(filled: number, cards: number, kind: number): number {
    return lowestBit(this.piles[kind] & ~filled & ~available(filled, cards));
  }

  /**
   * Builds the odd, even and king foundations as far as `cards` allow, and returns the new filled slots. These three
   * never compete for a card, except that the odd and king foundations can both need a King. The odd one gets it first.
   */
  private buildOthers(filled: number, cards: number): number {
    const free = available(filled, cards);
    const built = filled | run(this.odd & ~filled, free) | run(this.even & ~filled, free);
    if (!(cards & KING_BIT) || this.kingGate & ~built) return built;
    return built | (this.king & available(built, cards));
  }

  /**
   * Makes the **eager** plays, which can never be a mistake, and returns the new filled slots. There are two kinds:
   *
   * - Both copies of the rank are in `cards`, so each foundation gets its own copy.
   * - The rank is the last on both foundations, so it does not matter which of them gets the first copy.
   */
  playEagerly(filled: number, cards: number): number {
    const certain = cards & (inBothLanes(highLane(cards)) | this.finalRanks);
    return this.buildOthers(filled | run(this.straight & ~filled, available(filled, certain)), certain);
  }

  /** The smallest number of `cards` that remain unplayed, over all ways of building the foundations. */
  stuck(filled: number, cards: number): number {
    const straight = run(this.straight & ~filled, available(filled, cards));
    let most = count(this.buildOthers(filled | straight, cards));
    // So far the straight foundation has taken every card that it can. But if `cards` has only one copy of a rank, that
    // copy may allow more plays on another foundation. So also try stopping the straight one before each such rank.
    for (let lone = straight & ~highLane(cards); lone; lone = withoutLowestBit(lone)) {
      const played = count(this.buildOthers(filled | (straight & belowLowestBit(lone)), cards));
      if (played > most) most = played;
    }
    return count(cards) - most;
  }

  /** Whether playing a card of this rank could make any further play possible, using only `cards`. */
  canBuildOn(filled: number, cards: number, bit: number): boolean {
    const free = available(filled, cards);
    for (let kind = 0; kind < Kind.King; kind++) {
      const reach = run(this.piles[kind] & ~filled, free);
      const slot = reach & inBothLanes(bit);
      const hasSlotAbove = reach >= slot * 2;
      // A card that opens the king foundation also allows a further play. That does not count if the card is a King: it
      // would only let the other King be played, and the other King could open that foundation itself.
      if (slot && (hasSlotAbove || (bit !== KING_BIT && slot === this.lastOfGate()))) return true;
    }
    return false;
  }

  /** The slot whose card opens the king foundation, or 0 if that foundation is always open. */
  lastOfGate(): number {
    return this.kingGate && 1 << highestIndex(this.kingGate);
  }
}

export const SUIT_RULES = /* @__PURE__ */ byRuleSet((rules) => new SuitRules(rules));
