// Writes "this position can be won" as DIMACS, straight from the rules. It shares no code with the solver.
//
// Until the stock and the waste are empty, each play takes one card off the waste. A refill from the stock counts as
// a deal and such a pop. A game is won if, after every pop, the cards that have left the stock and the waste and
// cannot be played fit in the reserves.
import { code, FOUNDATIONS, KING_WAITS, SUITS, sequence } from '../support/oracle.js';

class Formula {
  variables = 1;
  lines = ['1 0'];
  yes = 1;
  no = -1;

  fresh() {
    return ++this.variables;
  }

  clause(...literals) {
    if (!literals.includes(this.yes))
      this.lines.push(`${literals.filter((each) => each !== this.no).join(' ')} 0`);
  }

  and(a, b) {
    if (a === this.no || b === this.no) return this.no;
    if (a === this.yes || b === this.yes) return a === this.yes ? b : a;
    const both = this.fresh();
    this.clause(-both, a);
    this.clause(-both, b);
    this.clause(both, -a, -b);
    return both;
  }

  or(a, b) {
    return -this.and(-a, -b);
  }

  /** A totalizer. Each count is a list whose entry n says that more than n are true. The sum may not pass `most`. */
  sum(counts, most) {
    if (counts.length <= 1) return counts[0] ?? [];
    const half = counts.length >> 1;
    const [left, right] = [counts.slice(0, half), counts.slice(half)].map((part) => this.sum(part, most));
    const total = Array.from({ length: Math.min(most, left.length + right.length) }, () => this.fresh());
    for (const [i, a] of [this.yes, ...left].entries()) {
      for (const [j, b] of [this.yes, ...right].entries()) {
        if (i + j > 0 && i + j <= most + 1) this.clause(-a, -b, total[i + j - 1] ?? this.no);
      }
    }
    return total;
  }
}

/**
 * The plain model. With `hasLemmas`, it also says outright what a solver would otherwise have to find again for each
 * face at each pop: that a card is held if neither of its slots is open, whichever it was meant for.
 */
export function dimacs(game, hasLemmas = false) {
  const formula = new Formula();
  const { yes, no } = formula;
  const cards = [...game.waste, ...game.stock.toReversed()].map(code);
  const inReserves = game.reserves.filter(Boolean).map(code);

  // before[a][b]: card a is popped before card b is dealt.
  const before = cards.map((_, a) =>
    cards.map((_, b) => (a < b && b >= game.waste.length ? formula.fresh() : no)),
  );
  for (let a = 0; a < cards.length; a++) {
    for (let b = a + 1; b < cards.length; b++) {
      if (b + 1 < cards.length) formula.clause(-before[a][b], before[a][b + 1]);
      for (let c = b + 1; c < cards.length; c++) formula.clause(-before[a][c], before[a][b], before[b][c]);
    }
  }

  const slots = FOUNDATIONS.flatMap((pile) =>
    sequence(game.rules, pile)
      .slice(game.foundations[pile].length)
      .map((face) => ({ pile, face })),
  );
  for (const slot of slots) {
    const twin = slots.find((other) => other !== slot && other.face === slot.face);
    slot.takesFirstCopy = twin ? -(twin.takesFirstCopy ?? formula.fresh()) : yes;
  }

  cards.forEach((_, popped) => {
    const isOut = (at) => (at === popped ? yes : at < popped ? before[at][popped] : -before[popped][at]);
    const out = {};
    for (const { face } of slots) {
      const [a, b = no] = [
        ...inReserves.flatMap((each) => (each === face ? yes : [])),
        ...cards.flatMap((each, at) => (each === face ? isOut(at) : [])),
      ];
      out[face] ??= { one: formula.or(a, b), both: formula.and(a, b) };
    }
    const bySuit = SUITS.map((suit) => {
      const built = {};
      const held = {};
      for (const { pile, face, takesFirstCopy } of slots.filter((slot) => slot.pile.endsWith(suit))) {
        const gate = pile.startsWith('king') && KING_WAITS.includes(game.rules) ? `odd-${suit}` : pile;
        const hasCard = formula.or(out[face].both, formula.and(out[face].one, takesFirstCopy));
        const isOpen = built[gate] ?? yes;
        built[pile] = formula.and(isOpen, hasCard);
        held[face] = [...(held[face] ?? []), { isOpen, isHeld: formula.and(hasCard, -isOpen) }];
      }
      const counts = Object.entries(held).map(([face, twins]) => {
        const count = formula.sum(
          twins.flatMap(({ isHeld }) => (isHeld === no ? [] : [[isHeld]])),
          game.reserves.length,
        );
        if (hasLemmas && count.length === 2)
          formula.clause(-out[face].one, twins[0].isOpen, twins[1].isOpen, count[0]);
        return count;
      });
      return formula.sum(
        counts.filter((count) => count.length > 0),
        game.reserves.length,
      );
    });
    formula.sum(bySuit, game.reserves.length);
  });
  return `p cnf ${formula.variables} ${formula.lines.length}\n${formula.lines.join('\n')}\n`;
}
