// The game on the page, and every way to change it.
import { useSyncExternalStore } from 'react';
import {
  createGame,
  describeEvent,
  formatShareCode,
  type GameState,
  gameReducer,
  parseShareCode,
  progress,
  type ReducerAction,
} from 'royal-rendezvous';
import { type Entry, KEY, readShelf, readStored, shelve, store } from './storage';

export interface Session extends Entry {
  /** The state that was last drawn, to animate from. */
  readonly previous: GameState;
  /** A game from a link lives in the address bar, and leaves the player's own alone. */
  readonly isShared: boolean;
  /** A message for the player. The next change to the game clears it. */
  readonly notice: string;
  /** The last change in words, for screen readers. */
  readonly spoken: string;
  readonly shelf: readonly Entry[];
  /** Whether the last change put the game before it on the shelf. */
  readonly hasShelved: boolean;
}

const LINK = '#game=';
/** A move that drops this many undone moves is like a restart: the old game is worth keeping. */
const LONG_REDO_LIST = 10;
const SPOKEN_EVENTS = 4;

export const linkTo = (game: GameState): string => new URL(LINK + formatShareCode(game), location.href).href;

/** The linked game, or else the stored one, or else a new one. */
function open(): Session {
  let [entry, notice]: [Entry | null, string] = [null, ''];
  try {
    if (location.hash.startsWith(LINK)) entry = { game: parseShareCode(location.hash), label: 'Shared' };
  } catch (error) {
    notice = `That link could not be opened. ${(error as Error).message} `;
  }
  const isShared = entry !== null;
  const fresh = { game: createGame(), label: '' };
  try {
    entry ??= readStored();
    if (!entry) store(fresh, true);
  } catch (error) {
    notice += `Your stored game could not be opened, and has been kept. ${(error as Error).message}`;
  }
  entry ??= fresh;
  return {
    ...entry,
    previous: entry.game,
    isShared,
    notice,
    spoken: '',
    shelf: readShelf(),
    hasShelved: false,
  };
}

let session = open();
const listeners = new Set<() => void>();

function update(changes: Partial<Session>): void {
  session = { ...session, ...changes };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useSession = (): Session => useSyncExternalStore(subscribe, () => session);
export const notify = (notice: string): void => update({ notice });

/** Runs something that writes to storage, which a browser may refuse. */
function keep(write: () => void): void {
  try {
    write();
  } catch {
    notify('This browser does not let the game be stored. Share gives you a link to it.');
  }
}

/** Carries out actions as one change. */
export function play(...actions: ReducerAction[]): void {
  const before = session;
  const game = actions.reduce<GameState>(gameReducer, before.game);
  if (game === before.game) return;
  const events = game.log.slice(before.game.log.length).slice(-SPOKEN_EVENTS);
  const dropsMoves =
    actions[0].type !== 'redo' && game.redoList.length === 0 && before.game.redoList.length >= LONG_REDO_LIST;
  const hasShelved = actions[0].type === 'restart' || dropsMoves;
  update({
    game,
    previous: before.game,
    notice: '',
    spoken: events.map(describeEvent).join(' ') || 'Undone.',
    hasShelved,
  });
  keep(() => {
    if (session.isShared) history.replaceState(null, '', linkTo(game));
    else store(session, true);
    if (!hasShelved) return;
    shelve(before);
    update({ shelf: readShelf() });
  });
}

/** Goes back or forward to the position after this many moves. */
export function goTo(step: number): void {
  const distance = step - progress(session.game).steps;
  play(...Array<ReducerAction>(Math.abs(distance)).fill({ type: distance < 0 ? 'undo' : 'redo' }));
}

function leaveLink(): void {
  history.replaceState(null, '', location.pathname + location.search);
  if (session.isShared) keep(() => shelve(session));
}

/** Makes this the player's game. The one before it goes on the shelf. */
export function begin(entry: Entry): void {
  const latest = (shelf: readonly Entry[]): string => (shelf[0] ? formatShareCode(shelf[0].game) : '');
  const before = latest(readShelf());
  leaveLink();
  update({
    game: entry.game,
    label: entry.label,
    previous: entry.game,
    isShared: false,
    notice: '',
    spoken: describeEvent(entry.game.log[0]),
  });
  keep(() => store(entry, false));
  const shelf = readShelf();
  update({ shelf, hasShelved: shelf.length > 0 && latest(shelf) !== before });
}

export function backToMyGame(): void {
  leaveLink();
  update(open());
}

/** The player's latest game that passes a test. */
export function findGame(test: (entry: Entry) => boolean): Entry | undefined {
  try {
    return [readStored() ?? [], readShelf()].flat().find(test);
  } catch {
    return undefined;
  }
}

addEventListener('hashchange', () => {
  if (session.isShared) keep(() => shelve(session));
  update(open());
});
addEventListener('storage', ({ key }) => {
  if (key === KEY && !session.isShared) update({ ...open(), previous: session.game });
  else update({ shelf: readShelf() });
});
