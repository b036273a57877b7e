import type { Action, PileId } from 'royal-rendezvous';

/** How piles glow: to be looked at, picked up, or as the move that was made and the better one. */
export type Marks = Partial<Record<PileId, 'lit' | 'chosen' | 'made' | 'better'>>;

export interface Offer {
  readonly label: string;
  readonly run: () => void;
  readonly isPrimary?: boolean;
}

/** All that the page says about the position: in words, in buttons and on the table. */
export interface Message {
  readonly text: string;
  readonly aside?: string;
  /** In a review: the two moves that are marked on the table. */
  readonly legend?: { readonly made: string; readonly better: string };
  readonly offers?: readonly Offer[];
  readonly marks?: Marks;
}

export function mark(piles: readonly PileId[], how: Marks[PileId] = 'lit'): Marks {
  return Object.fromEntries(piles.map((pile) => [pile, how]));
}

export const pilesOf = (action: Action): PileId[] =>
  action.type === 'deal' ? ['stock'] : [action.from, action.to];
