// Encodes the simplified game of `board.ts` as a SAT formula. That file defines these terms in full:
//
// - A **pop** removes the top card of the waste.
// - A card has **surfaced** if it is in neither the stock nor the waste. It is **held** if it is also unplayed.
// - A **slot** is the place for one card on a foundation. Each face (a rank and a suit) has two copies and two slots.
// - An **eager play** can never be a mistake. A **commit** is any other play: it chooses one of a face's two slots.
// - A **final rank** is the last rank on both of its foundations, such as the King (see `SuitRules.finalRanks`).
//
// The variables say when each card is popped, and which of a face's two slots gets the first copy to surface. Cards are
// numbered from the bottom of the waste up, and then through the stock in the order in which it is dealt. The clauses
// are the **stack rules**, which make the waste a stack, and the **reserve rules**, which limit the held cards after a
// pop.
//
// ## Soundness: every real win satisfies the formula
//
// This is why an unsatisfiable formula proves a loss. Take any win, and set the variables from it. A play from a
// reserve while the waste is empty counts as a deal followed by a pop, which gives the same table. Plays made after the
// stock and the waste are empty pop nothing, so no clause mentions them.
//
// 1. Order. `order[card][later]` is true if the win pops `card` before it deals `later`. The stack rules hold, because
// a popped card stays popped, and no card leaves the waste before the cards above it. For the same reason, `isSurfaced`
// is exact. When a card is popped, an earlier card has surfaced only if it left the waste before this card arrived, and
// a later card has surfaced if it has been dealt.
//
// 2. Choice of slot. A face's choice is the slot that the win fills first. While only one copy has surfaced, only that
// slot can be filled. Once both have surfaced, each slot has a card, and the choice is ignored. If the board already
// has one slot filled, the choice is a constant.
//
// 3. Blocked slots. The clauses for `one`, `both` and `blockedAfter` only define new variables in terms of older ones,
// so they can always be satisfied. A slot is blocked if a lower slot of its foundation has no card. Foundations are
// built in order, so the win has not filled any slot that is blocked or has no card.
//
// 4. Final ranks. Nothing is built on a final rank, so it blocks no slot and needs no choice. A single copy counts as
// held only if both its slots are blocked, and then the win holds it too.
//
// 5. The strict King. A waiting king foundation counts as blocked if the odd foundation's King slot is blocked. It is
// then closed in the real game too. The real game also waits for the odd foundation's own King, but that changes no
// count: the first King goes to the odd foundation, and the second finds the king foundation open.
//
// 6. Held cards. A literal from `forcedBy` must be true in each of its cases, and is free otherwise. Set it true in
// exactly those cases. By 3 to 5, each true literal is then a card that the win holds just after the pop. Those cards
// fit in the reserves, so the reserve rule holds.
//
// A rule is simplified wherever `isForced` knows a literal's value. That value follows from the earlier clauses, so the
// win has the same value. This is valid only at decision level 0, which `SatSolver` asserts.
//
// Reserve rules are added lazily. The win satisfies all of them, so it satisfies any subset.
//
// ## Completeness: every solution replays as a win
//
// `SatSearch` adds all the stack rules before it solves. It then pops the top card whenever `poppedBefore` says so, and
// deals otherwise. By the stack rules, this line follows the order variables exactly, and ends with an empty waste.
//
// Consider a pop whose reserve rule has been added. A `forcedBy` literal that is needlessly true only makes the rule
// stricter. So at most `capacity` cards are held once every unblocked slot with a card is filled. The board has made
// only eager plays and the solution's own choices, so it can still fill all those slots. (A single card of a final rank
// may use the other slot, which makes no difference.)
//
// A pop adds one card, so the board has at most one card too many. If it does, one of those slots is unfilled. Take the
// lowest such slot of a foundation. (If that is a closed king foundation, use the odd foundation, which then has such a
// slot too.) It is the foundation's next slot, and it has a card. All eager plays have been made, so that card is a
// single copy of a rank that is not final, and the solution chose this slot for it. That commit is therefore legal, and
// it frees the reserve.
//
// A pop with no reserve rule yet may overfill the reserves. The replay detects that, the rule is added, and the search
// continues. That happens at most once for each card. A line is reported only after it has been fully replayed.

import { assert } from '../../base/errors.js';
import { KING, SUIT_COUNT, SUITS } from '../../cards/card.js';
import { PACKED_CARDS, packedCard } from '../../cards/packed.js';
import { KIND_COUNT, Kind } from '../../rules/pile-numbers.js';
import type { Board } from '../board.js';
import { copies, inHighLane, lowLane, rankBit } from '../lanes.js';
import { FALSE, type Literal, not, TRUE } from './literals.js';
import { SatSolver } from './sat-solver.js';

/**
 * The maximum number of variables that one call of `addReserveRule` creates for one face (a rank and a suit):
 *
 * - Two for "at least one copy has left the stock and the waste" and "both copies have".
 * - Two for "the next rank cannot be played yet", one for each of the two foundations that take this face.
 * - Two for "at least one copy is in the reserves" and "both copies are".
 */
const VARIABLES_PER_FACE = 6;
const FACE_COUNT = 52;

/** Builds the SAT formula for a board. The top of this file explains the encoding and proves it correct. */
export class Encoding {
  readonly sat: SatSolver;
  /** `length` is the number of cards in the waste and the stock together, and `dealt` is the number in the waste. */
  readonly length: number;
  readonly dealt: number;
  /** `order[card][later]` is true if `card` leaves the waste before `later` is dealt. */
  private readonly order: Literal[][] = [];
  /**
   * For each face (a rank and a suit): a literal that says which of its two foundations gets the first copy to leave
   * the waste. True means the straight foundation, and false means the other one. The literal is a constant if there is
   * nothing to choose, as for a King, on which nothing is built.
   */
  private readonly choices: Literal[] = Array(PACKED_CARDS).fill(FALSE);
  /**
   * For each face (a rank and a suit): the positions of its copies in the waste and the stock. Positions count from 0
   * at the bottom of the waste, and continue through the stock in the order in which it is dealt.
   */
  private readonly places: number[][] = Array.from({ length: PACKED_CARDS }, () => []);
  /** The cards for which `addReserveRule` has been called. */
  private readonly ruled = new Set<number>();

  constructor(private readonly board: Board) {
    const waste = Array.from({ length: board.wasteSize }, (_, height) => board.wasteCard(height));
    const cards = [...waste, ...board.cards.subarray(board.dealt, board.length)];
    const [length, dealt] = [cards.length, waste.length];
    this.length = length;
    this.dealt = dealt;
    // The argument is an upper bound on the number of variables. It is the sum of these:
    // - For `choices`: one for each face (a rank and a suit).
    // - For `order`: `length` for each card.
    // - For `addReserveRule`, which is called at most once for each card: `VARIABLES_PER_FACE` for each face.
    this.sat = new SatSolver(PACKED_CARDS + length * (length + FACE_COUNT * VARIABLES_PER_FACE));
    this.addChoices();
    for (let card = 0; card < length; card++) {
      this.places[cards[card]].push(card);
      // The solver first tries each variable as false. These literals are negated, so they start as true, and the first
      // attempt removes each card from the waste as early as possible.
      this.order.push(
        Array.from({ length }, (_, later) =>
          later > card && later >= dealt ? not(this.sat.newLiteral()) : FALSE,
        ),
      );
    }
  }

  /**
   * The literal for "`card` leaves the waste before the card `later` is dealt". `later` may be `length`, which stands
   * for the end of the game. The result is then `TRUE`, because every card must leave the waste in a win.
   */
  poppedBefore(card: number, later: number): Literal {
    return later === this.length ? TRUE : this.order[card][later];
  }

  /**
   * The literal for "the first copy of `face` to leave the waste is played to `slot`". A face is a rank and a suit, and
   * a slot is the place for one card on a foundation.
   */
  goesTo(face: number, slot: number): Literal {
    return lowLane(slot) ? this.choices[face] : not(this.choices[face]);
  }

  /**
   * Adds the clauses that make the waste behave as a stack for `card`. Once the card has left the waste, it stays out.
   * It can leave only after all the cards that were dealt on top of it have left.
   */
  addStackRule(card: number): void {
    const { sat, order } = this;
    for (let later = Math.max(card + 1, this.dealt); later < this.length; later++) {
      sat.addClause(not(order[card][later]), this.poppedBefore(card, later + 1));
      for (let above = card + 1; above < later; above++) {
        sat.addClause(not(order[card][later]), order[card][above], order[above][later]);
      }
    }
  }

  /**
   * Adds the constraint that the reserves do not overflow when the card `popped` leaves the waste. At that moment,
   * every card that is not in the stock, in the waste or on a foundation needs a reserve.
   */
  addReserveRule(popped: number): void {
    assert(!this.ruled.has(popped), 'a line has broken a rule of the model');
    this.ruled.add(popped);
    const held = SUITS.flatMap((_, suit) => this.listHeld(popped, suit));
    this.sat.addLimit(held, this.board.capacity);
  }

  private isSurfaced(card: number, popped: number): Literal {
    if (card === popped) return TRUE;
    return card < popped ? this.order[card][popped] : not(this.order[popped][card]);
  }

  private addChoices(): void {
    const { filled, surfaced, rules } = this.board;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      for (let rank = 1; rank <= KING; rank++) {
        const isOpen =
          copies(filled[suit], rank) === 0 &&
          copies(surfaced[suit], rank) < 2 &&
          !(rules.finalRanks & rankBit(rank));
        const taken = filled[suit] & rankBit(rank) ? TRUE : FALSE;
        this.choices[packedCard(suit, rank)] = isOpen ? this.sat.newLiteral() : taken;
      }
    }
  }

  /**
   * Returns two literals about the moment just after `popped` leaves the waste. `one` says that at least one copy of
   * `face` is out of the stock and the waste. `both` says that both copies are.
   */
  private surfacedCopies(face: number, popped: number): [one: Literal, both: Literal] {
    const { sat } = this;
    const [early, late] = this.places[face];
    if (early === undefined) return [TRUE, TRUE];
    if (late === undefined) return [TRUE, this.isSurfaced(early, popped)];
    const [a, b] = [this.isSurfaced(early, popped), this.isSurfaced(late, popped)];
    // `a` says that the earlier copy is out of the stock and the waste, and `b` says the same of the later copy. If `b`
    // implies `a`, then `a` already means "at least one" and `b` means "both", so no new variables are needed. That is
    // so whenever `early >= popped`:
    // - If the earlier copy is `popped` itself, `a` is true.
    // - If both copies are dealt after `popped`, each is out exactly if it has been dealt, and they are dealt in order.
    if (early >= popped || sat.isForced(a) || sat.isForced(not(b))) return [a, b];
    if (sat.isForced(b) || sat.isForced(not(a))) return [b, a];
    const [one, both] = [sat.newLiteral(), sat.newLiteral()];
    for (const each of [a, b]) {
      sat.addClause(not(each), one);
      sat.addClause(not(both), each);
    }
    sat.addClause(not(one), a, b);
    sat.addClause(not(a), not(b), both);
    return [one, both];
  }

  /**
   * Lists literals that count the cards of `suit` in the reserves, just after the card `popped` leaves the waste. Each
   * rank that is not fully played gets two: "at least one copy is in the reserves" and "both copies are".
   *
   * A card must stay in the reserves if its slot (its place on a foundation) is **blocked**. A slot is blocked if no
   * card is available yet for some lower slot of the same foundation.
   */
  private listHeld(popped: number, suit: number): Literal[] {
    const { rules, filled } = this.board;
    const held: Literal[] = [];
    const blocked: Literal[] = Array(KIND_COUNT).fill(FALSE);
    for (let rank = 1; rank <= KING; rank++) {
      if (copies(filled[suit], rank) === 2) continue;
      const face = packedCard(suit, rank);
      const isFinal = (rules.finalRanks & rankBit(rank)) !== 0;
      const [one, both] = this.surfacedCopies(face, popped);
      const slots = [rankBit(rank), inHighLane(rankBit(rank))];
      // Under the strict rules, the king foundation waits for the odd foundation to be complete. So if the odd
      // foundation cannot reach its King, the king foundation is blocked too.
      if (rank === KING && rules.kingGate) blocked[Kind.King] = blocked[Kind.Odd];
      const [low, high] = slots.map((slot) => (slot & filled[suit] ? FALSE : blocked[rules.kindOf(slot)]));

      // List the cases in which a copy stays in the reserves because it was assigned to a blocked foundation. `low` and
      // `high` say that this rank is blocked on its first and on its second foundation, and `choice` is true if the
      // copy was assigned to the first. A rank that ends both its foundations (`isFinal`) may go to either one, so it
      // has no such cases.
      const choice = this.choices[face];
      const wrongChoices = isFinal
        ? []
        : [
            [one, low, choice],
            [one, high, not(choice)],
          ];
      held.push(
        this.forcedBy([[one, low, high], [both, low], [both, high], ...wrongChoices]),
        this.forcedBy([[both, low, high]]),
      );
      for (const slot of isFinal ? [] : slots) {
        const kind = rules.kindOf(slot);
        if (!(slot & filled[suit]))
          blocked[kind] = this.blockedAfter(blocked[kind], one, both, this.goesTo(face, slot));
      }
    }
    return held;
  }

  /**
   * Returns a literal that is forced to be true if any of `cases` holds. Each case is a list of literals that must all
   * be true. For example, `[[a, b], [c]]` means "(a and b) or c".
   *
   * Nothing forces the result to be false when no case holds. That is safe, because the result is used only in an "at
   * most k are true" constraint. The solver gains nothing there by making it true.
   */
  private forcedBy(cases: readonly Literal[][]): Literal {
    const { sat } = this;
    const possible = cases.filter((each) => !each.some((literal) => sat.isForced(not(literal))));
    if (possible.length === 0) return FALSE;
    const forced = sat.newLiteral();
    for (const each of possible) sat.addClause(forced, ...[...new Set(each)].map(not));
    return forced;
  }

  /**
   * Returns the literal for "this foundation cannot be built past this rank". That is true in either of these cases:
   *
   * - The foundation cannot be built up to this rank (`isBlocked`).
   * - No card of this rank is available to it. A card is available if both copies are out of the stock and the waste
   *   (`both`), or if one copy is out (`one`) and was assigned to this foundation (`isChosen`).
   */
  private blockedAfter(isBlocked: Literal, one: Literal, both: Literal, isChosen: Literal): Literal {
    const { sat } = this;
    if (sat.isForced(isBlocked) || sat.isForced(not(one))) return TRUE;
    if (sat.isForced(both) || (sat.isForced(one) && sat.isForced(isChosen))) return isBlocked;
    const next = sat.newLiteral();
    sat.addClause(not(isBlocked), next);
    sat.addClause(one, next);
    sat.addClause(both, isChosen, next);
    sat.addClause(not(next), isBlocked, not(both));
    sat.addClause(not(next), isBlocked, not(one), not(isChosen));
    return next;
  }
}
