// Defines what "valid" means for a game. There are four levels, and each includes the ones before it.
//
// 1. Admitted (`admit`). This is the basic check. Every public function requires it, and it is enough to play on.
//    - The game is not from a newer release, and its fields have the right types.
//    - The log is a list of events, and the last event has a step number. Only a view's log may be empty.
//    - The table is possible: it has two decks, foundations in order, and no empty reserve that would have been
//      refilled.
// 2. Unbroken log (`unbrokenLog`). The application may have trimmed the log, which means removing its oldest events,
//    but no later event is missing or out of order. Functions that read recent history, such as `undo`, require this.
// 3. Whole log (`wholeLog`). The log is unbroken, and starts with `gameStarted`. Functions that read all history, such
//    as `fingerprint`, require this.
// 4. Validated (`validateState`). Replaying the log from the start of the game gives exactly this state. An application
//    asks for this level when it does not trust a state.
//
// At levels 1 to 3, the log can still disagree with where the cards are. So `rewind`, which undoes events, checks each
// card as it moves the card back.
//
// A public function passes its game through one of the `admit` functions in this file. Inner functions take only the
// branded type `Admitted`, so the compiler finds any path that skips the check.

import { fail } from '../../base/errors.js';
import { type GameState, type PlayerView, reserveAwaitingRefill, type StateOrView } from '../state.js';
import { checkNotSimulator, checkShape } from './check-shape.js';
import { checkTable } from './check-table.js';
import { frozen } from './frozen.js';

declare const ADMITTED: unique symbol;

/** A branded type for a game that has passed the basic validity check, which is level 1 above. */
export type Admitted<Game extends StateOrView = StateOrView> = Game & { readonly [ADMITTED]: true };

/** A cache of the games that are known to be valid. They are deeply frozen, so they never need to be checked again. */
const knownValid = new WeakSet<StateOrView>();

/**
 * Records that a game is valid, without checking it. Use this only for a deeply frozen game that the engine has built.
 */
export function markValid<Game extends StateOrView>(game: Game): Admitted<Game> {
  knownValid.add(game);
  return game as Admitted<Game>;
}

/**
 * Validates a game that will only be read. Unlike `admitFrozen`, it makes no frozen copy, and so does not need Immer.
 * An application that only reads games can therefore leave Immer out of its bundle.
 */
export function admit<Game extends StateOrView>(game: Game): Admitted<Game> {
  if (!knownValid.has(game)) {
    checkShape(game);
    checkTable(game);
  }
  return game as Admitted<Game>;
}

/** Validates a game that will be kept or played on. If the game is not deeply frozen, this returns a frozen copy. */
export function admitFrozen<Game extends StateOrView>(game: Game): Admitted<Game> {
  if (knownValid.has(game)) return game as Admitted<Game>;
  checkNotSimulator(game);
  const copy = admit(frozen(game));
  // Restore a missing redo list, because some databases drop empty arrays.
  return markValid('stock' in copy && !copy.redoList ? frozen({ ...copy, redoList: [] }) : copy);
}

export function admitState(state: GameState): Admitted<GameState> {
  const admitted = admitFrozen(state);
  if (!('stock' in admitted)) fail('needs-state', 'This needs the full state. A player view has no stock.');
  return admitted;
}

/** Validates a view. Throws for a full state, so that a bot or a hint can never see the order of the stock. */
export function admitView(view: PlayerView): Admitted<PlayerView> {
  const admitted = admitFrozen(view);
  if ('stock' in admitted)
    fail('needs-view', 'This takes only what a player can see. Pass playerView(state).');
  return admitted;
}

/**
 * Like `admitView`, but also throws if the view is in the middle of an action: it has the event that empties a reserve,
 * but not yet the event that refills it. Code that tries out further actions needs this check.
 */
export function admitWholeView(view: PlayerView): Admitted<PlayerView> {
  const admitted = admitView(view);
  if (!reserveAwaitingRefill(admitted)) return admitted;
  const advice = 'Apply the rest of its events first.';
  fail('unfinished-action', `The last action is unfinished: its refill has not arrived. ${advice}`);
}
