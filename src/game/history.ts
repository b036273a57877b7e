import { type Action, deal, moveToFoundation } from './actions.js';
import { applyAction } from './apply.js';
import { frozen, own, update } from './immutable.js';
import { FOUNDATIONS, type FoundationId, RESERVES, type ReserveId } from './piles.js';
import {
  checkGame,
  checkState,
  type GameEvent,
  type GameState,
  type StateOrView,
  stepCount,
} from './state.js';

export function actionsIn(events: readonly GameEvent[]): Action[] {
  return events.flatMap((event) => {
    if (event.type === 'cardDealt') return deal();
    return event.type === 'cardPlayed' ? moveToFoundation(event.from, event.to) : [];
  });
}

/** The actions that led to this position, in order. */
export function playedActions(game: StateOrView): Action[] {
  checkGame(game);
  return actionsIn(game.log);
}

/** Goes back to just after `step` by running the log backwards, so a state needs no earlier states. */
function rewind(state: GameState, step: number, redoList: readonly Action[]): GameState {
  const table = { ...state };
  const log = state.log.filter((event) => event.step <= step);
  for (const event of state.log.slice(log.length).reverse()) {
    if (!('card' in event)) continue;
    const { card, from, to } = event;
    if (to === 'waste') {
      table.waste = table.waste.slice(0, -1);
    } else if (FOUNDATIONS.includes(to as FoundationId)) {
      table.foundations = { ...table.foundations, [to]: table.foundations[to as FoundationId].slice(0, -1) };
    }
    // A refilled reserve needs no emptying: the card that was played from it comes back next.
    if (from === 'stock' || from === 'waste') table[from] = [...table[from], card];
    else table.reserves = table.reserves.with(RESERVES.indexOf(from as ReserveId), card);
  }
  const { stock, waste, reserves, foundations } = table;
  return update(state, {
    ...frozen({ stock, waste, reserves, foundations, redoList }),
    log: Object.freeze(log),
  });
}

/** Whether there is an action to take back. */
export function canUndo(game: StateOrView): boolean {
  checkGame(game);
  return stepCount(game) > 0;
}

/** Whether there is an undone action to play again. */
export function canRedo(state: GameState): boolean {
  checkState(state);
  return state.redoList.length > 0;
}

/** Whether {@link restart} would change anything. */
export function canRestart(state: GameState): boolean {
  return canRedo(state) || canUndo(state);
}

/**
 * Takes back the last action with its refill, and puts it on the redo list. At the start of a game, it
 * returns the state as it is.
 *
 * @example
 * ```ts
 * import { applyAction, createGame, deal, redo, undo } from 'royal-rendezvous';
 *
 * const dealt = applyAction(createGame({ seed: 1 }), deal());
 * undo(dealt).waste.length; // 0
 * redo(undo(dealt)).waste.length; // 1
 * ```
 */
export function undo(state: GameState): GameState {
  const before = own(state);
  const step = stepCount(before);
  if (step === 0) return state;
  const undone = actionsIn(before.log.filter((event) => event.step === step));
  return rewind(before, step - 1, [...undone, ...before.redoList]);
}

/** Plays the last undone action again. If there is none, it returns the state as it is. */
export function redo(state: GameState): GameState {
  if (!canRedo(state)) return state;
  const [action, ...redoList] = state.redoList;
  return update(applyAction(state, action), { redoList: frozen(redoList) });
}

/** The same game before its first action, with an empty redo list. */
export function restart(state: GameState): GameState {
  return canRestart(state) ? rewind(own(state), 0, []) : state;
}
