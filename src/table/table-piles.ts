import type { Card, Face, Suit } from '../cards/card.js';
import { checkGame } from '../game/check.js';
import { isShut } from '../game/legality.js';
import { type StateOrView, stockCount } from '../game/state.js';
import { type FoundationId, type FoundationKind, isFoundation, type ReserveId } from '../rules/piles.js';
import { type Foundation, findFoundation } from '../rules/rules.js';
import { tableLayout } from './layout.js';
import { neededCard, pileCards } from './pile-cards.js';

/** A pile with all that it takes to draw it. Test `kind` to narrow `id`. */
export type TablePile = {
  /** The row in the grid of {@link tableLayout}. */
  readonly row: number;
  /** The column in that grid. */
  readonly column: number;
  /** How many cards it holds, face up or face down. */
  readonly count: number;
  /** Its face-up cards, top card last. */
  readonly cards: readonly Card[];
} & (
  | { readonly kind: 'stock'; readonly id: 'stock' }
  | { readonly kind: 'waste'; readonly id: 'waste' }
  | { readonly kind: 'reserve'; readonly id: ReserveId }
  | {
      readonly kind: 'foundation';
      readonly id: FoundationId;
      /** How it is built. */
      readonly foundationKind: FoundationKind;
      readonly suit: Suit;
      /** The card that it needs next, or `null` once it is complete. */
      readonly needed: Face | null;
      /** Whether it takes nothing until another foundation is complete. */
      readonly isShut: boolean;
    }
);

/** Every pile of a game, the stock included, in reading order. */
export function tablePiles(game: StateOrView): TablePile[] {
  checkGame(game);
  return tableLayout(game).map(({ pile: id, row, column }): TablePile => {
    const cards = pileCards(game, id);
    const common = { row, column, count: cards.length, cards };
    if (id === 'stock') return { id, kind: id, ...common, count: stockCount(game) };
    if (id === 'waste') return { id, kind: id, ...common };
    if (!isFoundation(id)) return { id, kind: 'reserve', ...common };
    const foundation = findFoundation(game.rules, id) as Foundation;
    return {
      id,
      kind: 'foundation',
      ...common,
      foundationKind: foundation.kind,
      suit: foundation.suit,
      needed: neededCard(game, id),
      isShut: isShut(game.foundations, foundation),
    };
  });
}
