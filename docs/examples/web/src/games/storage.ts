// The list of games in localStorage. Where the browser refuses that, it lives in memory for as long as the page does.

import { EMPTY_LIST, type GameList } from './list';
import { readFirstFormat, withTurnsInSave } from './older-stores';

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

/** It is read afresh each time, so that no change of another tab is written over. */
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

/** What the player should know about the storage, if anything. */
export function storageWarning(): string {
  if (!isKept) return 'Games cannot be kept in this browser. Share gives you a link to this one.';
  return wasDamaged ? 'Your stored games could not be opened, and have been set aside.' : '';
}

/** A reload comes back to this tab's game, even if another tab has moved the pointer. */
export function gameOfTab(id?: string): string | null {
  try {
    if (id) sessionStorage.setItem(TAB_KEY, id);
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}
