import { current, isDraft } from 'immer';
import { quote, refuseType } from '../../base/input.js';

/** A game is five levels deep. Data far deeper than that is circular, or no game. */
const MAX_DEPTH = 50;

/** Whether a copy of its keys is a copy of all of it, as it is not for a `Date`. It may be of another realm. */
function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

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
export function frozen<T>(value: T, depth = 0, field = 'game'): T {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_DEPTH) refuseType('game', 'a game with no circular reference', value, 'invalid-state');
  if (!isPlain(value)) refuseType(field, `plain JSON in ${quote(field)}`, value, 'invalid-state');
  const plain = undrafted(value) as Record<string, unknown>;
  const copy = (Array.isArray(plain) ? [] : {}) as Record<string, unknown>;
  let shared = Object.isFrozen(plain);
  for (const key of Object.keys(plain)) {
    if (key === '__proto__') continue;
    copy[key] = frozen(plain[key], depth + 1, key);
    shared &&= copy[key] === plain[key];
  }
  return (shared ? plain : Object.freeze(copy)) as T;
}
