import { KINDS } from '../game/piles.js';
import { byRuleSet, RULES, type Rules } from '../game/rules.js';

/*
 * One suit is two integers, each with two lanes of 13 rank bits (bit 0 is the Ace, the high lane starts
 * at bit 16).
 *
 * - A set of **cards**: the low lane has the ranks present at least once, the high lane those present twice.
 * - A set of **slots** on the foundations. Every rank has two slots, one in each lane. The straight pile
 *   owns low slots, the odd and even piles own high slots, and the king pile owns the slot that is left.
 */

export const LANE = 0x1fff;
export const BOTH_LANES = LANE | (LANE << 16);
const KING = 1 << 12;

const BIT_COUNTS = new Uint8Array(LANE + 1);
for (let bits = 1; bits <= LANE; bits++) BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1] + (bits & 1);

export function count(set: number): number {
  return BIT_COUNTS[set & LANE] + BIT_COUNTS[set >> 16];
}

export function withCard(cards: number, rankBit: number): number {
  return cards | rankBit | ((cards & rankBit) << 16);
}

export function withoutCard(cards: number, rankBit: number): number {
  return cards ^ (cards & (rankBit << 16) || rankBit);
}

export function bothSlots(rankBits: number): number {
  return rankBits | (rankBits << 16);
}

function swapLanes(set: number): number {
  return (set >> 16) | ((set & LANE) << 16);
}

/** The cards that fill a set of slots. */
export function cardsIn(slots: number): number {
  return ((slots | (slots >> 16)) & LANE) | (slots & (slots << 16));
}

/** The open slots of one pile that can be filled in a row. Every pile ascends, so that is a low run of bits. */
function run(open: number, available: number): number {
  const missing = open & ~available;
  return open & ((missing & -missing) - 1);
}

/** The slots that have a card for them: both are there, or one is and the twin slot has not taken it. */
function available(filled: number, cards: number): number {
  return bothSlots(cards >> 16) | (bothSlots(cards & LANE) & ~swapLanes(filled));
}

/** A row of the rules table as bit masks, with all that search needs to know about one suit. */
export class SuitRules {
  /** The row's place in the table. */
  readonly index: number;
  /** The slots of each kind of pile, in the order of `KINDS`. */
  readonly piles: Int32Array;
  private readonly straight: number;
  private readonly odd: number;
  private readonly even: number;
  private readonly king: number;
  /** The slots that must be filled before the king pile opens. */
  private readonly kingGate: number;
  /** The ranks on which nothing is built in either pile. */
  private readonly finals: number;

  constructor(rules: Rules) {
    this.index = Object.values(RULES).indexOf(rules);
    const [straight, odd, even, king] = KINDS.map((kind) =>
      rules[kind].reduce((bits, rank) => bits | (1 << (rank - 1)), 0),
    );
    this.straight = straight;
    this.odd = odd << 16;
    this.even = even << 16;
    this.king = straight & king ? king << 16 : king;
    this.kingGate = rules.kingWaits ? this.odd : 0;
    this.piles = Int32Array.of(this.straight, this.odd, this.even, this.king);
    const builtOn = KINDS.flatMap((kind) => rules[kind].slice(0, -1));
    this.finals = builtOn.reduce((bits, rank) => bits & ~(1 << (rank - 1)), LANE);
  }

  /** The slot that a kind of pile can take next, or 0 if it is complete or shut. */
  nextSlot(filled: number, kind: number): number {
    if (kind === 3 && this.kingGate & ~filled) return 0;
    const open = this.piles[kind] & ~filled;
    return open & -open;
  }

  /** Whether one of `cards` is left for this open slot. */
  hasCard(filled: number, cards: number, slot: number): boolean {
    return (available(filled, cards) & slot) !== 0;
  }

  /** Builds the odd, even and king piles as far as `cards` allow. They never compete for a card but the King. */
  private finish(filled: number, cards: number): number {
    const free = available(filled, cards);
    const built = filled | run(this.odd & ~filled, free) | run(this.even & ~filled, free);
    if (!(cards & KING) || this.kingGate & ~built) return built;
    return built | (this.king & available(built, cards));
  }

  /**
   * Makes every play that commits nothing.
   *
   * With both copies of a rank at hand or played, each slot has its own card. A lone card of a final rank is
   * safe too: nothing is built on either slot, so any line that plays it elsewhere can swap the two copies.
   */
  settle(filled: number, cards: number): number {
    const safe = cards & (bothSlots(cards >> 16) | this.finals);
    return this.finish(filled | run(this.straight & ~filled, available(filled, safe)), safe);
  }

  /** The fewest of `cards` that stay unplayed, over all ways to extend the piles. */
  stuck(filled: number, cards: number): number {
    const straight = run(this.straight & ~filled, available(filled, cards));
    let most = count(this.finish(filled | straight, cards));
    // Stopping the straight pile short can pay only just before a lone card, which it leaves to another pile.
    for (let lone = straight & ~(cards >> 16); lone; lone &= lone - 1) {
      const played = count(this.finish(filled | (straight & ((lone & -lone) - 1)), cards));
      if (played > most) most = played;
    }
    return count(cards) - most;
  }

  /** Whether, given only `cards`, anything could come to be built on an open slot of this rank. */
  canCarry(filled: number, cards: number, rankBit: number): boolean {
    const free = available(filled, cards);
    for (let kind = 0; kind < 3; kind++) {
      const reach = run(this.piles[kind] & ~filled, free);
      const slot = reach & bothSlots(rankBit);
      if (slot && reach >= slot * 2) return true;
    }
    return false;
  }
}

export const SUIT_RULES = byRuleSet((rules) => new SuitRules(rules));
