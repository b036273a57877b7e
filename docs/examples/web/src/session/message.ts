import type { Action, PileId } from 'royal-rendezvous';

/**
 * The highlights on piles. `lit` draws attention, `chosen` is the selected card, and `made` and `better` compare moves
 * in a review.
 */
export type Marks = Partial<Record<PileId, 'lit' | 'chosen' | 'made' | 'better'>>;

export interface Offer {
  readonly label: string;
  readonly run: () => void;
  readonly isPrimary?: boolean;
}

/** What the page shows about the position: the panel's text and buttons, and the highlights on the table. */
export interface Message {
  readonly text: string;
  readonly aside?: string;
  /** In a review: the labels of the played move and the better move. */
  readonly legend?: { readonly made: string; readonly better: string };
  readonly offers?: readonly Offer[];
  readonly marks?: Marks;
}

export function mark(piles: readonly PileId[], how: Marks[PileId] = 'lit'): Marks {
  return Object.fromEntries(piles.map((pile) => [pile, how]));
}

export const pilesOf = (action: Action): PileId[] =>
  action.type === 'deal' ? ['stock'] : [action.from, action.to];
