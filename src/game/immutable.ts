import { current, Immer, isDraft } from 'immer';
import { checkState, type GameState } from './state.js';

// A private instance, so that neither we nor the host can change the other's settings.
const immer = new Immer({ autoFreeze: true });

// States known to be deeply frozen. This only saves a walk: a state that is not here behaves the same.
const known = new WeakSet<GameState>();

/**
 * A deeply frozen equal of plain data. Parts that are frozen through and through are shared. The rest
 * is copied, so a caller's objects are never frozen and no proxy or draft ends up in a state.
 */
export function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  // `current` cannot unwrap the draft of every Immer version; such a draft is copied like any proxy.
  const plain = ((isDraft(value) && current<unknown>(value)) || value) as Record<string, unknown>;
  const copy = (Array.isArray(plain) ? [] : {}) as Record<string, unknown>;
  let shared = Object.isFrozen(plain);
  for (const key of Object.keys(plain)) {
    if (key === '__proto__') continue;
    copy[key] = frozen(plain[key]);
    shared &&= copy[key] === plain[key];
  }
  return (shared ? plain : Object.freeze(copy)) as T;
}

/** Vouches that a state is deeply frozen. */
export function adopt(state: GameState): GameState {
  known.add(state);
  return state;
}

/** The engine's own frozen form of a state that may have come from JSON, a store or a proxy. */
export function own(state: GameState): GameState {
  if (known.has(state)) return state;
  checkState(state);
  return adopt(frozen(state));
}

/**
 * Replaces fields of an owned state. Each new value must be deeply frozen already: Immer then has
 * nothing to walk, which is several times faster than pushing on drafts.
 */
export function update(state: GameState, changes: Partial<GameState>): GameState {
  const result = immer.produce(state, (draft) => {
    Object.assign(draft, changes);
  });
  return adopt(result);
}
