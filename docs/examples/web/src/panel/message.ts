import type { Action, PileId } from 'royal-rendezvous';

/** How piles glow: to be looked at, picked up, or as the move that was made and the better one. */
export type Marks = Partial<Record<PileId, 'lit' | 'chosen' | 'made' | 'better'>>;

export interface Offer {
  readonly label: string;
  readonly run: () => void;
  /** Whether quick clicks on it all count. */
  readonly repeats?: boolean;
}

/** All that the page says about the position: in words, in buttons and on the table. */
export interface Message {
  readonly text: string;
  readonly aside?: string;
  readonly link?: string | undefined;
  readonly offers?: readonly Offer[];
  readonly marks?: Marks;
}

export function mark(piles: readonly PileId[], how: Marks[PileId] = 'lit'): Marks {
  return Object.fromEntries(piles.map((pile) => [pile, how]));
}

export const pilesOf = (action: Action): PileId[] =>
  action.type === 'deal' ? ['stock'] : [action.from, action.to];

export function namesReserve({ text, offers = [] }: Message): boolean {
  return [text, ...offers.map(({ label }) => label)].some((words) => /reserve \d/i.test(words));
}
