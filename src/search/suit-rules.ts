// The rules of one suit, as operations on bitboards (`lanes.ts` describes their format). Two parameters recur:
//
// - `filled` is the set of foundation slots that hold a card. A slot is the place for one card on a foundation.
// - `cards` is the set of cards that may be played, together with those that are already on the foundations.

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
 * Returns the foundation slots that `cards` can supply with a card, whether or not those slots are filled yet. Each
 * rank has two slots, on different foundations. The result depends on how many copies of the rank are in `cards`:
 *
 * - Two copies: both slots.
 * - One copy, not yet played: both slots, because it could go to either.
 * - One copy, already played: only the slot that it is in.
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
      // Give this foundation its own bits in the bitboard. Each rank has two bits, one in the low half and one in the
      // high half. The foundation takes the low bits of its ranks if they are all unused, and otherwise the high bits.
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
   * Finds the first card that a foundation needs but `cards` cannot supply. Returns that card's slot, as a single bit,
   * or 0 if `cards` can complete the foundation.
   */
  firstGap(filled: number, cards: number, kind: number): number {
    return lowestBit(this.piles[kind] & ~filled & ~available(filled, cards));
  }

  /**
   * Plays as many of `cards` as possible to every foundation except the straight one, and returns the updated `filled`.
   * The odd, even and king foundations need different ranks, so they do not compete for cards. The one exception is the
   * King, which goes to the odd foundation first if it fits there.
   */
  private buildOthers(filled: number, cards: number): number {
    const free = available(filled, cards);
    const built = filled | run(this.odd & ~filled, free) | run(this.even & ~filled, free);
    if (!(cards & KING_BIT) || this.kingGate & ~built) return built;
    return built | (this.king & available(built, cards));
  }

  /**
   * Makes the **eager** plays, which can never be a mistake, and returns the updated `filled`. A play is eager in
   * either of two cases:
   *
   * - Both copies of the card are in `cards`, so each of its two foundations gets its own copy.
   * - The card is the last on both its foundations, so it does not matter which of them gets the first copy.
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

  /**
   * Whether a card could be played and then make another play possible, using only `cards`. `bit` is the bit for the
   * card's rank (see `bitOf`).
   */
  canBuildOn(filled: number, cards: number, bit: number): boolean {
    const free = available(filled, cards);
    for (let kind = 0; kind < Kind.King; kind++) {
      const reach = run(this.piles[kind] & ~filled, free);
      const slot = reach & inBothLanes(bit);
      const hasSlotAbove = reach >= slot * 2;
      // Under the strict rules, the odd foundation's last card opens the king foundation, which allows another play.
      // But that does not count if the card is a King. The only new play would be the other King, which could complete
      // the odd foundation itself.
      if (slot && (hasSlotAbove || (bit !== KING_BIT && slot === this.lastOfGate()))) return true;
    }
    return false;
  }

  /**
   * The last slot that must be filled before the king foundation accepts a card. Under the strict rules, it is the odd
   * foundation's King. Under the other rules, there is no such slot, and the result is 0.
   */
  lastOfGate(): number {
    return this.kingGate && 1 << highestIndex(this.kingGate);
  }
}

export const SUIT_RULES = /* @__PURE__ */ byRuleSet((rules) => new SuitRules(rules));
