// Undo, redo and restart. Going back replays the log in reverse, so a state does not need to keep earlier states.

import { castDraft } from 'immer';
import { isGameError } from '../base/errors.js';
import { checkCount } from '../base/input.js';
import { type Card, sameFace } from '../cards/card.js';
import { isFoundation, reserveIndex, SOURCES } from '../rules/piles.js';
import type { Action } from './actions.js';
import { play } from './apply.js';
import { edit, moveCard } from './edit.js';
import { actionsIn, stepCount } from './log.js';
import {
  type GameEvent,
  type GameState,
  opensAction,
  type PlayerView,
  type StateOrView,
  sourceCard,
  type Table,
} from './state.js';
import { type Admitted, admit, admitFrozen, admitState } from './validity/admission.js';
import { unbrokenLog } from './validity/check-log.js';
import { failLog } from './validity/check-shape.js';
import { checkTable } from './validity/check-table.js';
import { frozen } from './validity/frozen.js';

/**
 * Whether an event can be reversed: its card is on top of the pile that it went to, and the pile that it left has room.
 */
function canMoveBack(table: Table, { card, from, to }: Extract<GameEvent, { card: Card }>): boolean {
  const top = isFoundation(to) ? table.foundations[to]?.at(-1) : sourceCard(table, SOURCES.indexOf(to));
  const reserve = reserveIndex(from);
  return sameFace(top, card) && (reserve < 0 ? !isFoundation(from) : table.reserves[reserve] === null);
}

/** Returns the game as it was just after action number `step`, by reversing the later events in its log. */
export function rewind<Game extends StateOrView>(game: Admitted<Game>, step: number): Admitted<Game> {
  const kept = unbrokenLog(game).filter((event) => event.step <= step);
  if (kept.at(-1)?.step !== step) failLog();
  const earlier = edit<Game>(game, (draft) => {
    for (const event of game.log.slice(kept.length).reverse()) {
      if (!('card' in event)) continue;
      if (!canMoveBack(draft, event)) failLog();
      moveCard(draft, event.card, event.to, event.from);
    }
    draft.log = castDraft(Object.freeze(kept));
  });
  // A log from outside the library may be wrong, so check that reversing it gave a possible table.
  checkTable(earlier);
  return earlier;
}

function withRedoList(state: Admitted<GameState>, actions: readonly Action[]): Admitted<GameState> {
  return edit(state, (draft) => {
    if ('stock' in draft) draft.redoList = castDraft(frozen(actions));
  });
}

/** Undoes all actions after `step`. If the game is a full state, they are added to its redo list. */
function goBack(game: Admitted, step: number): Admitted {
  const earlier = rewind(game, step);
  if (!('stock' in earlier)) return earlier;
  return withRedoList(earlier, [...actionsIn(game.log.slice(earlier.log.length)), ...earlier.redoList]);
}

function goForward(state: Admitted<GameState>, count: number): Admitted<GameState> {
  return withRedoList(state.redoList.slice(0, count).reduce(play, state), state.redoList.slice(count));
}

/** Undoes the last action that is not marked as automatic, and all the automatic actions after it. */
function undoTurn(game: Admitted): Admitted {
  const byHand = game.log.filter((event) => opensAction(event) && !event.automatic);
  return goBack(game, (byHand.at(-1)?.step ?? 1) - 1);
}

/**
 * Whether `attempt` runs without throwing a `GameError`. `canUndo`, `canRedo` and `canRestart` use this to try the
 * operation itself, and discard its result.
 */
function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch (error) {
    if (isGameError(error)) return false;
    throw error;
  }
}

/**
 * Whether {@link undo} would undo a turn. It is `false` at the start of a game. It is also `false` if you have removed
 * old events from the log, so that the log no longer goes back to before that turn.
 */
export function canUndo(game: StateOrView): boolean {
  return stepCount(admit(game)) > 0 && succeeds(() => undoTurn(admitFrozen(game)));
}

/** Whether there is an undone turn that {@link redo} can play again. */
export function canRedo(state: GameState): boolean {
  const admitted = admitState(state);
  return admitted.redoList.length > 0 && succeeds(() => redo(admitted));
}

/**
 * Whether {@link restart} would undo any action. It is `false` at the start of a game, or if you have removed old
 * events from the log.
 */
export function canRestart(state: GameState): boolean {
  const admitted = admitState(state);
  return stepCount(admitted) > 0 && succeeds(() => rewind(admitted, 0));
}

/**
 * Undoes the last turn and puts it on the redo list. A turn is one action and the automatic actions that followed it.
 * At the start of a game, this returns the same state.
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
  const admitted = admitState(state);
  if (stepCount(admitted) > 0) return undoTurn(admitted) as GameState;
  // Step 0 normally means that nothing has been played. But it can also mean a damaged game, in which cards have moved
  // but their events are missing from the log. `unbrokenLog` throws in that case.
  unbrokenLog(admitted);
  return state;
}

/** Plays the most recently undone turn again. If there is nothing to redo, this returns the same state. */
export function redo(state: GameState): GameState {
  const admitted = admitState(state);
  if (admitted.redoList.length === 0) return state;
  let count = 1;
  while (admitted.redoList[count]?.automatic) count++;
  return goForward(admitted, count);
}

/** Returns the game as it was before its first action, with an empty redo list. */
export function restart(state: GameState): GameState {
  const admitted = admitState(state);
  const start = rewind(admitted, 0);
  return stepCount(admitted) > 0 || admitted.redoList.length > 0 ? withRedoList(start, []) : state;
}

/**
 * Goes to the position after `step` actions, even if that is in the middle of a turn. Going back puts the later actions
 * on the redo list. Going forward plays actions from the redo list, and stops if that list runs out.
 *
 * @throws `invalid-state` if `game` is a view and `step` is after its current step. A view has no redo list.
 */
export function goToStep(game: GameState, step: number): GameState;
/** Goes back to the position after `step` actions. A view has no redo list, so it cannot go forward. */
export function goToStep(game: PlayerView, step: number): PlayerView;
/** Goes to the position after `step` actions. It returns a state for a state, and a view for a view. */
export function goToStep(game: StateOrView, step: number): StateOrView;
export function goToStep(game: StateOrView, step: number): StateOrView {
  const admitted = admitFrozen(game);
  checkCount('step', step, 0);
  const ahead = step - stepCount(admitted);
  if (ahead < 0) return goBack(admitted, step);
  unbrokenLog(admitted);
  if (ahead === 0) return game;
  const state = admitState(admitted as GameState);
  return state.redoList.length > 0 ? goForward(state, ahead) : game;
}
