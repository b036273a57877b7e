import type { Face, FoundationId, FoundationKind, ReserveId, Suit } from '../base/names.js';
import type { Card } from '../cards/card.js';
import { type StateOrView, stockCount } from '../game/state.js';
import { admit } from '../game/validity/admission.js';
import { isFoundation } from '../rules/piles.js';
import { type Foundation, findFoundation, isShut } from '../rules/rules.js';
import { tableLayout } from './layout.js';
import { cardsOn, nextFace } from './pile-cards.js';

/** A pile with everything that you need to draw it. It is a discriminated union on `kind`. */
export type TablePile = {
  /** The pile's row in the grid of {@link tableLayout}. */
  readonly row: number;
  /** The pile's column in the grid of {@link tableLayout}. */
  readonly column: number;
  /** The number of cards in the pile, including face-down ones. */
  readonly count: number;
  /** The pile's face-up cards, with the top card last. */
  readonly cards: readonly Card[];
} & (
  | { readonly kind: 'stock'; readonly id: 'stock' }
  | { readonly kind: 'waste'; readonly id: 'waste' }
  | { readonly kind: 'reserve'; readonly id: ReserveId }
  | {
      readonly kind: 'foundation';
      readonly id: FoundationId;
      /** Whether this is a straight, odd, even or king foundation. */
      readonly foundationKind: FoundationKind;
      readonly suit: Suit;
      /** The card that the foundation needs next, or `null` if it is complete. */
      readonly needed: Face | null;
      /** Whether the foundation accepts no card until another foundation is complete. */
      readonly isShut: boolean;
    }
);

/** Lists every pile of a game, including the stock, row by row from the top left of the table. */
export function tablePiles(game: StateOrView): TablePile[] {
  const admitted = admit(game);
  return tableLayout(admitted).map(({ pile: id, row, column }): TablePile => {
    const cards = cardsOn(admitted, id);
    const common = { row, column, count: cards.length, cards };
    if (id === 'stock') return { id, kind: id, ...common, count: stockCount(admitted) };
    if (id === 'waste') return { id, kind: id, ...common };
    if (!isFoundation(id)) return { id, kind: 'reserve', ...common };
    const foundation = findFoundation(admitted.rules, id) as Foundation;
    return {
      id,
      kind: 'foundation',
      ...common,
      foundationKind: foundation.kind,
      suit: foundation.suit,
      needed: nextFace(admitted, id),
      isShut: isShut(admitted.foundations, foundation),
    };
  });
}
