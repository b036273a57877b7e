import { current, type Draft, Immer, isDraft } from 'immer';
import { refuseType } from '../base/input.js';
import { checkGame, checkState, isTrusted, refuseField, trust } from './check.js';
import type { GameState, StateOrView } from './state.js';

// A private instance, so that neither we nor the host can change the other's settings.
const immer = /* @__PURE__ */ new Immer({ autoFreeze: true });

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
  if (depth > MAX_DEPTH) refuseType('invalid-state', 'game', 'a game of plain JSON', value);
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

/** The engine's own frozen form of a game that may have come from JSON, a store or a proxy. */
export function own<Game extends StateOrView>(game: Game): Game {
  if (isTrusted(game)) return game;
  const copy = frozen(game);
  checkGame(copy);
  return trust(copy);
}

/** Some stores drop an empty list, so a missing redo list is an empty one. */
export function ownState(state: GameState): GameState {
  const owned = own(state);
  checkState(owned);
  if (Array.isArray(owned.redoList)) return owned;
  return owned.redoList ? refuseField('redoList') : own({ ...owned, redoList: [] });
}

/** Runs an Immer recipe on an owned game. Immer freezes what the recipe adds, so that must be our own too. */
export function edit<Game extends StateOrView>(game: Game, recipe: (draft: Draft<Game>) => void): Game {
  return trust(immer.produce(game, recipe));
}
