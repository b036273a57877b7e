// The cards that are being dragged.
import type { PileId, TablePile } from 'royal-rendezvous';
import { elementOf } from './focus';
import type { Offset } from './Pile';

/** A dropped card counts as on a pile when this share of it lies there. */
const LEAST_COVER = 0.15;

/** A card in the hand, and how far it is from its pile. */
export interface Drag extends Offset {
  readonly from: PileId;
  /** The id of the card that was picked up. */
  readonly card: string;
}

/** What a drag from this pile picks up. The stock's top card has no id to show. */
export function cardToDrag(pile: TablePile): string | undefined {
  if (pile.kind === 'stock') return pile.count > 0 ? 'back' : undefined;
  return pile.kind === 'foundation' ? undefined : pile.cards.at(-1)?.id;
}

/** The piles under a dragged card, the most covered first. */
export function pilesUnder({ from, x, y }: Drag, piles: readonly TablePile[]): TablePile[] {
  const card = elementOf(from).getBoundingClientRect();
  return piles
    .map((pile) => {
      const { left, right, top, bottom } = elementOf(pile.id).getBoundingClientRect();
      const across = Math.min(card.right + x, right) - Math.max(card.left + x, left);
      const down = Math.min(card.bottom + y, bottom) - Math.max(card.top + y, top);
      return { pile, cover: (Math.max(0, across) * Math.max(0, down)) / (card.width * card.height) };
    })
    .filter(({ cover }) => cover >= LEAST_COVER)
    .sort((a, b) => b.cover - a.cover)
    .map(({ pile }) => pile);
}
