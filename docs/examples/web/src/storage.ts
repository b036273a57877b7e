// The player's game in localStorage, and a shelf of the games that it replaced.
import { canRestart, type GameState, loadGame, saveGame } from 'royal-rendezvous';

/** A game, and what kind of deal it is, such as "Hard". */
export interface Entry {
  readonly game: GameState;
  readonly label: string;
}

export const KEY = 'royal-rendezvous';
const SHELF_KEY = 'royal-rendezvous.earlier';
const DAMAGED_KEY = 'royal-rendezvous.damaged';
const SHELF_SIZE = 50;

// A save may carry fields of its own.
const write = ({ game, label }: Entry): string => JSON.stringify({ ...JSON.parse(saveGame(game)), label });
const read = (text: string): Entry => ({ game: loadGame(text), label: String(JSON.parse(text).label ?? '') });

function tryToRead(text: string): Entry | null {
  try {
    return read(text);
  } catch {
    return null;
  }
}

/** What this tab last read or wrote. Anything else in storage is another tab's work. */
let known: string | null = null;

/** The stored game, if there is one. It throws if that is damaged, or if the browser forbids storage. */
export function readStored(): Entry | null {
  const text = localStorage.getItem(KEY);
  const entry = text === null ? null : read(text);
  known = text;
  return entry;
}

const shelfLines = (): string[] => localStorage.getItem(SHELF_KEY)?.split('\n') ?? [];

/** The earlier games, the latest first. */
export function readShelf(): Entry[] {
  try {
    return shelfLines().flatMap((text) => tryToRead(text) ?? []);
  } catch {
    return [];
  }
}

export function shelve(entry: Entry): void {
  if (!canRestart(entry.game)) return;
  localStorage.setItem(
    SHELF_KEY,
    [...new Set([write(entry), ...shelfLines()])].slice(0, SHELF_SIZE).join('\n'),
  );
}

/** Stores the game. The one that was there goes on the shelf, unless this tab is just playing on from it. */
export function store(entry: Entry, isNextMove: boolean): void {
  const [old, text] = [localStorage.getItem(KEY), write(entry)];
  if (old !== null && old !== text && !(isNextMove && old === known)) {
    const replaced = tryToRead(old);
    if (replaced) shelve(replaced);
    else localStorage.setItem(DAMAGED_KEY, old);
  }
  localStorage.setItem(KEY, text);
  known = text;
  if (!isNextMove)
    localStorage.setItem(
      SHELF_KEY,
      shelfLines()
        .filter((line) => line !== text)
        .join('\n'),
    );
}
