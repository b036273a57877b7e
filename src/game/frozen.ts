import { current, isDraft } from 'immer';
import { refuseType } from '../base/input.js';

/** A game is five levels deep. Data far deeper than that is circular, or no game. */
const MAX_DEPTH = 50;

/** What a host's draft now holds. A draft of another Immer version is left as it is, and copied like any proxy. */
function undrafted(value: object): object {
  try {
    return (isDraft(value) && current(value)) || value;
  } catch {
    return value;
  }
}

/**
 * A deeply frozen equal of plain data. Parts that are frozen through and through are shared. The rest
 * is copied, so a caller's objects are never frozen and no proxy or draft ends up in a state.
 */
export function frozen<T>(value: T, depth = 0): T {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_DEPTH) refuseType('game', 'a game of plain JSON', value, 'invalid-state');
  const plain = undrafted(value) as Record<string, unknown>;
  const copy = (Array.isArray(plain) ? [] : {}) as Record<string, unknown>;
  let shared = Object.isFrozen(plain);
  for (const key of Object.keys(plain)) {
    if (key === '__proto__') continue;
    copy[key] = frozen(plain[key], depth + 1);
    shared &&= copy[key] === plain[key];
  }
  return (shared ? plain : Object.freeze(copy)) as T;
}
