import { current, isDraft } from 'immer';
import { failType, quote } from '../../base/input.js';

/** Data that is nested deeper than this is assumed to be circular. A real game is only five levels deep. */
const MAX_DEPTH = 50;

/**
 * Whether a value is an array or a plain object, and not an instance such as a `Date`. It also works for an object from
 * another realm, such as an iframe, which has its own `Object.prototype`.
 */
function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * If the value is an Immer draft, returns its current contents. A draft from an incompatible Immer version is returned
 * as it is.
 */
function undrafted(value: object): object {
  try {
    return (isDraft(value) && current(value)) || value;
  } catch {
    return value;
  }
}

/**
 * Returns a deeply frozen version of plain data. Parts that are already deeply frozen are reused, and the rest is
 * copied. So the caller's objects are never frozen, and no proxy or Immer draft ends up in a state.
 */
export function frozen<T>(value: T, depth = 0, field = 'game'): T {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_DEPTH) failType('game', 'a game with no circular reference', value, 'invalid-state');
  if (!isPlain(value)) failType(field, `plain JSON in ${quote(field)}`, value, 'invalid-state');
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
