import { assert } from '../../base/errors.js';
import { KING, SUIT_COUNT, SUITS } from '../../cards/card.js';
import { PACKED_CARDS, packedCard } from '../../cards/packed.js';
import { KIND_COUNT, Kind } from '../../rules/pile-numbers.js';
import type { Board } from '../board.js';
import { copies, inHighLane, lowLane, rankBit } from '../lanes.js';
import { FALSE, type Literal, not, TRUE } from './literals.js';
import { Sat } from './sat.js';

/** At one pop, a face needs variables for one and two copies surfaced, two blocked slots, and one and two held. */
const VARIABLES_PER_FACE = 6;
const FACE_COUNT = 52;

/**
 * The reduced game as a satisfiability problem. A line is given by when each card is popped, and by which slot
 * takes the first copy of each face to be surfaced. Cards are numbered from the bottom of the waste up, and then
 * through the stock in the order it is dealt.
 *
 * `unwinnable` means that these clauses cannot be satisfied. Here is why that is a proof.
 *
 * ## A real win satisfies every clause
 *
 * Take any win, and set the variables from it. A play from a reserve while the waste is empty refills that reserve
 * from the stock. It counts as a deal and then a pop of the same card, which leave the same table. Plays that are
 * made once the stock and the waste are both empty pop nothing, and no clause speaks of them.
 *
 * 1. **Order.** `order[card][later]` is true if the win pops `card` before it deals `later`. The stack rule holds,
 *    because a popped card stays popped, and no card leaves the waste before those on top of it. For the same
 *    reason `isSurfaced` is exact: when a card is popped, an earlier card is out only if it left before this one
 *    came, and a later card is out if it has been dealt at all.
 * 2. **The choice of slot.** A face's choice is the slot that the win fills first. While one copy is surfaced, only
 *    one slot can be filled, so it is that one. With both surfaced, each slot has a card and the choice is not read.
 *    If the board has a slot filled already, the choice is that slot, as a constant.
 * 3. **Blocked slots.** `one`, `both` and `blockedAfter` are definitions: their clauses only fix a new variable from
 *    older ones. A slot is blocked if an earlier slot of its pile has no card under these choices. Piles are built
 *    in order, so at that pop the win has filled no blocked slot, and no slot that has no card.
 * 4. **Finals.** Nothing is built on a final rank, so it blocks no slot. It gets no choice: a lone copy counts as
 *    held only if both its slots are blocked, and then the win holds it too.
 * 5. **The King's gate.** A king pile that waits counts as blocked if the odd pile is blocked at the King, and the
 *    real gate is then shut too. The real gate may also wait for the odd pile's own King. That changes no count:
 *    one King goes to the odd pile, and a second finds the gate open.
 * 6. **Held cards.** `forcedBy` is one-sided: its literal must be true in each of its cases, and may be true or false
 *    otherwise. Set it true in just those cases. By 3 to 5, each true one is then a card that the win holds just
 *    after the pop. Those fit in the reserves, so the limit is met.
 *
 * A rule is shortened wherever `isForced` knows a literal's value. That value follows from the clauses so far, so the
 * win has it too, and so does every satisfying line. This holds only with no decision in force, which `Sat` asserts.
 *
 * Reserve rules are added only as they are needed. The win satisfies them all, so it satisfies any part of them: if
 * some cannot be satisfied, there is no win.
 *
 * ## A satisfying line replays as a win
 *
 * `LearningSearch` adds every stack rule before it solves. It then pops the top card whenever `poppedBefore` says
 * so, and deals otherwise. By the stack rule, the cards above a card that is due are due too, so this line has
 * exactly the order of the variables, and ends with the waste empty.
 *
 * Take a pop that has its reserve rule. A `forcedBy` literal that is true without cause only uses up room, so at
 * most `capacity` cards are held once every slot is filled that has a card and is not blocked. The board has made
 * only eager plays and the model's own choices, so it can still fill all those slots, up to which slot a lone final
 * takes.
 *
 * A pop adds one card, so the board is at most one play short. If it is, it has left one of those slots unfilled.
 * Take the lowest such slot of a pile, and not of a king pile whose gate is shut: the odd pile then has one too. It is
 * that pile's next slot, and it has a card. The board has made every eager play, so the card is a lone one, and not a
 * final. A slot has a lone card only by the model's choice. So a chosen commit is open, and it pays for the pop.
 *
 * A pop that has no rule yet may overfill the reserves. The board sees that, the pop gets its rule, and the search
 * goes on. That happens at most once for each card. A line that gets to the end has been played on the board.
 */
export class Model {
  readonly sat: Sat;
  /** How many cards there are, and how many of them start in the waste. */
  readonly length: number;
  readonly dealt: number;
  /** By earlier card and later card: whether the one is popped before the other is dealt. */
  private readonly order: Literal[][] = [];
  /** By face: whether its first copy goes to the slot in the low lane. */
  private readonly choices: Literal[] = Array(PACKED_CARDS).fill(FALSE);
  /** By face: its cards in the waste and the stock. */
  private readonly places: number[][] = Array.from({ length: PACKED_CARDS }, () => []);
  /** The cards that have their reserve rule. */
  private readonly ruled = new Set<number>();

  constructor(private readonly board: Board) {
    const waste = Array.from({ length: board.wasteSize }, (_, height) => board.wasteCard(height));
    const cards = [...waste, ...board.cards.subarray(board.dealt, board.length)];
    const [length, dealt] = [cards.length, waste.length];
    this.length = length;
    this.dealt = dealt;
    // Room for the choices, and for each card, its order against the others and the variables of its reserve rule.
    this.sat = new Sat(PACKED_CARDS + length * (length + FACE_COUNT * VARIABLES_PER_FACE));
    this.addChoices();
    for (let card = 0; card < length; card++) {
      this.places[cards[card]].push(card);
      // New variables are first tried as false. Negated, they make the first try pop each card at once.
      this.order.push(
        Array.from({ length }, (_, later) =>
          later > card && later >= dealt ? not(this.sat.newLiteral()) : FALSE,
        ),
      );
    }
  }

  /** Whether `card` is popped before `later` is dealt. Every card is popped before the end. */
  poppedBefore(card: number, later: number): Literal {
    return later === this.length ? TRUE : this.order[card][later];
  }

  /** Whether a lone card of this face goes to this slot. */
  goesTo(face: number, slot: number): Literal {
    return lowLane(slot) ? this.choices[face] : not(this.choices[face]);
  }

  /** A popped card stays popped, and the cards that were dealt on top of it have gone first. */
  addStackRule(card: number): void {
    const { sat, order } = this;
    for (let later = Math.max(card + 1, this.dealt); later < this.length; later++) {
      sat.addClause(not(order[card][later]), this.poppedBefore(card, later + 1));
      for (let above = card + 1; above < later; above++) {
        sat.addClause(not(order[card][later]), order[card][above], order[above][later]);
      }
    }
  }

  /** Just after this card is popped, the surfaced cards that fill no slot must fit in the reserves. */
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
          !(rules.finals & rankBit(rank));
        const taken = filled[suit] & rankBit(rank) ? TRUE : FALSE;
        this.choices[packedCard(suit, rank)] = isOpen ? this.sat.newLiteral() : taken;
      }
    }
  }

  /** Whether at least one copy of a face is surfaced at a pop, and whether both are. */
  private surfacedCopies(face: number, popped: number): [one: Literal, both: Literal] {
    const { sat } = this;
    const [early, late] = this.places[face];
    if (early === undefined) return [TRUE, TRUE];
    if (late === undefined) return [TRUE, this.isSurfaced(early, popped)];
    const [a, b] = [this.isSurfaced(early, popped), this.isSurfaced(late, popped)];
    // If `a` is true whenever `b` is, then `a` says that one is surfaced and `b` that both are. That is so if the early
    // copy is the popped card itself. It is also so if both copies lie after that card: each is then surfaced just if it
    // has been dealt, and by the stack rule the late one is not dealt without the early one.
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

  /** Literals that count a suit's held cards at a pop. A slot is **blocked** if one before it in its pile has no card. */
  private listHeld(popped: number, suit: number): Literal[] {
    const { rules, filled } = this.board;
    const held: Literal[] = [];
    const blocked: Literal[] = Array(KIND_COUNT).fill(FALSE);
    for (let rank = 1; rank <= KING; rank++) {
      if (copies(filled[suit], rank) === 2) continue;
      const face = packedCard(suit, rank);
      const isFinal = (rules.finals & rankBit(rank)) !== 0;
      const [one, both] = this.surfacedCopies(face, popped);
      const slots = [rankBit(rank), inHighLane(rankBit(rank))];
      // A king pile that waits is blocked as long as the odd pile is.
      if (rank === KING && rules.kingGate) blocked[Kind.King] = blocked[Kind.Odd];
      const [low, high] = slots.map((slot) => (slot & filled[suit] ? FALSE : blocked[rules.kindOf(slot)]));

      // A lone card of a final rank takes whichever slot is open. Any other has made its choice.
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

  /** A new literal that is true whenever all of one of these lists are. A limit needs no more than that. */
  private forcedBy(cases: readonly Literal[][]): Literal {
    const { sat } = this;
    const possible = cases.filter((each) => !each.some((literal) => sat.isForced(not(literal))));
    if (possible.length === 0) return FALSE;
    const forced = sat.newLiteral();
    for (const each of possible) sat.addClause(forced, ...[...new Set(each)].map(not));
    return forced;
  }

  /** Whether the next slot is blocked, given this one and its cards. */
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
