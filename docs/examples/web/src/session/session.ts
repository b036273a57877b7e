// What this tab shows, and how React hears of a change. `moves.ts` and `switching.ts` make the changes.
import { useSyncExternalStore } from 'react';
import { createGame, type GameState, type PileId, type Source, saveGame } from 'royal-rendezvous';
import { EMPTY_LIST, type Entry, type GameList, newId } from '../games/list';
import type { Message } from './message';
import { GAME, type Topic, topicAfter } from './topic';

/** The reply to a tap that did nothing. It stands beside the topic, and goes with the next change. */
interface Remark {
  readonly text: string;
  /** The pile whose card was refused. */
  readonly refused?: PileId;
}

export interface Session {
  readonly list: GameList;
  readonly entry: Entry;
  readonly game: GameState;
  /** The state that was last drawn, to animate from. */
  readonly previous: GameState;
  readonly topic: Topic;
  /** The topic that the panel returns to when the present one is closed. */
  readonly earlierTopic: Topic;
  /** A hint, the chances or the solver's verdict, or the wait for one. It covers the topic until the next move. */
  readonly answer: Message | null;
  /** The pile whose card fits two foundations, while the player chooses. */
  readonly choice: Source | null;
  readonly remark: Remark | null;
  /** The last change in words, for screen readers. */
  readonly spoken: string;
  /** The warning about the storage that the player has closed, if any. */
  readonly closedWarning: string;
}

/** What lasts only until the position or the topic changes. */
export const HUSH = { answer: null, choice: null, remark: null };

const game = createGame();
let session: Session = {
  list: EMPTY_LIST,
  entry: { id: newId(), origin: { kind: 'Any' }, save: saveGame(game) },
  game,
  previous: game,
  topic: GAME,
  earlierTopic: GAME,
  ...HUSH,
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
    ...HUSH,
  });
}

/** Closes the topic. The earlier one comes back if it still fits the position. */
export function returnToEarlierTopic(): void {
  update({
    topic: topicAfter(session.earlierTopic, session.game, session.game),
    earlierTopic: GAME,
    ...HUSH,
  });
}

export const say = (answer: Message | null): void => update({ ...HUSH, answer });
export const tell = (text: string, refused?: PileId): void => update({ remark: { text, refused } });
