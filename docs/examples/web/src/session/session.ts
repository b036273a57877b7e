// The state of this tab, as a small store that React subscribes to. `moves.ts` and `switching.ts` change it.
import { useSyncExternalStore } from 'react';
import { createGame, type GameState, type PileId, type Source, saveGame } from 'royal-rendezvous';
import { EMPTY_LIST, type Entry, type GameList, newId } from '../games/list';
import type { Message } from './message';
import { GAME, type Topic, topicAfter } from './topic';

/** A short message that explains why a tap did nothing. It disappears at the next change. */
interface Remark {
  readonly text: string;
  /** The pile whose card was refused. */
  readonly refused?: PileId;
}

export interface Session {
  readonly list: GameList;
  readonly entry: Entry;
  readonly game: GameState;
  /** The game before the last change. Cards are animated from their positions in this state. */
  readonly previous: GameState;
  readonly topic: Topic;
  /** The topic that the panel returns to when the present one is closed. */
  readonly earlierTopic: Topic;
  /**
   * The answer to a question such as Hint, or a "Thinking…" message. It replaces the topic's message until the next
   * move.
   */
  readonly answer: Message | null;
  /** The selected pile, while the player chooses between two foundations for its card. */
  readonly choice: Source | null;
  readonly remark: Remark | null;
  /** A description of the last change, for screen readers. */
  readonly spoken: string;
  /** The storage warning that the player has dismissed, or the empty string. */
  readonly closedWarning: string;
}

/** The changes that clear all temporary messages. They are applied whenever the position or the topic changes. */
export const CLEARED = { answer: null, choice: null, remark: null };

const game = createGame();
let session: Session = {
  list: EMPTY_LIST,
  entry: { id: newId(), origin: { kind: 'Any' }, save: saveGame(game) },
  game,
  previous: game,
  topic: GAME,
  earlierTopic: GAME,
  ...CLEARED,
  spoken: '',
  closedWarning: '',
};
const listeners = new Set<() => void>();

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const getSession = (): Session => session;
export const useSession = (): Session => useSyncExternalStore(subscribe, getSession);

export function update(changes: Partial<Session>): void {
  session = { ...session, ...changes };
  for (const listener of listeners) listener();
}

export function turnTo(topic: Topic): void {
  update({
    topic,
    earlierTopic: topic.on === session.topic.on ? session.earlierTopic : session.topic,
    ...CLEARED,
  });
}

/** Closes the current topic. The panel returns to the previous topic if that still applies to the position. */
export function returnToEarlierTopic(): void {
  update({
    topic: topicAfter(session.earlierTopic, session.game, session.game),
    earlierTopic: GAME,
    ...CLEARED,
  });
}

export const say = (answer: Message | null): void => update({ ...CLEARED, answer });
export const tell = (text: string, refused?: PileId): void => update({ remark: { text, refused } });
