// What this tab shows, and how React hears of a change. `moves.ts` and `switching.ts` make the changes.
import { useSyncExternalStore } from 'react';
import { createGame, type GameState, type PileId, type Source, saveGame } from 'royal-rendezvous';
import { EMPTY_LIST, type Entry, type GameList, newId } from './list';

/**
 * The one thing that the player is attending to. Both the message and the glow on the table come from it, so they
 * cannot disagree. Any change to the game ends it.
 */
export type Attention =
  | { readonly on: 'hint' | 'chances' | 'verdict' }
  | { readonly on: 'choice'; readonly from: Source }
  | { readonly on: 'note'; readonly text: string; readonly refused?: PileId; readonly link?: string };

export interface Session {
  readonly list: GameList;
  readonly entry: Entry;
  readonly game: GameState;
  /** The state that was last drawn, to animate from. */
  readonly previous: GameState;
  readonly attention: Attention | null;
  /** The last change in words, for screen readers. */
  readonly spoken: string;
  readonly isReviewing: boolean;
  readonly tourStep: number | null;
}

const game = createGame();
let session: Session = {
  list: EMPTY_LIST,
  entry: { id: newId(), origin: { kind: 'Any' }, save: saveGame(game) },
  game,
  previous: game,
  attention: null,
  spoken: '',
  isReviewing: false,
  tourStep: null,
};
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const getSession = (): Session => session;
export const useSession = (): Session => useSyncExternalStore(subscribe, getSession);

export function update(changes: Partial<Session>): void {
  session = { ...session, ...changes };
  for (const listener of listeners) listener();
}

export const attend = (attention: Attention | null): void => update({ attention });
export const tell = (text: string, refused?: PileId): void => attend({ on: 'note', text, refused });
