// Keeps the list of games in localStorage. If the browser does not allow that, the list is kept in memory instead.

import { EMPTY_LIST, type GameList } from './list';
import { readFirstFormat, withTurnsInSave } from './migrate-store';

const KEY = 'royal-rendezvous.games';
const TAB_KEY = 'royal-rendezvous.tab';

let latest = EMPTY_LIST;
let isKept = true;
let wasDamaged = false;

function parse(text: string): GameList | null {
  try {
    const list: GameList = JSON.parse(text);
    const isSound = list.version === 1 && list.games.every(({ id, origin }) => id && origin.kind);
    return isSound ? { ...list, games: list.games.map(withTurnsInSave) } : null;
  } catch {
    return null;
  }
}

/** Reads the stored list. It is read again before every change, so that another tab's changes are never overwritten. */
export function readList(): GameList {
  if (!isKept) return latest;
  try {
    const text = localStorage.getItem(KEY);
    const list = text === null ? readFirstFormat() : parse(text);
    if (!list) {
      localStorage.setItem(`${KEY}.damaged.${Date.now()}`, text ?? '');
      localStorage.setItem(KEY, JSON.stringify(latest));
      wasDamaged = true;
    }
    latest = list ?? latest;
  } catch {
    isKept = false;
  }
  return latest;
}

export function changeList(change: (list: GameList) => GameList): GameList {
  latest = change(readList());
  try {
    localStorage.setItem(KEY, JSON.stringify(latest));
    isKept = true;
  } catch {
    isKept = false;
  }
  return latest;
}

/** A warning for the player about a problem with the storage, or the empty string if there is none. */
export function storageWarning(): string {
  if (!isKept) return 'Games cannot be kept in this browser. Share gives you a link to this one.';
  return wasDamaged ? 'Your stored games could not be opened, and have been set aside.' : '';
}

/**
 * Sets or gets the id of this tab's game. It is stored for each tab, so that a reload does not switch to another tab's
 * game.
 */
export function gameOfTab(id?: string): string | null {
  try {
    if (id) sessionStorage.setItem(TAB_KEY, id);
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}
