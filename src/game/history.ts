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
import { refuseLog } from './validity/check-shape.js';
import { checkTable } from './validity/check-table.js';
import { frozen } from './validity/frozen.js';

/** Whether a logged card still lies where it went, and a reserve that it left is still empty. */
function canMoveBack(table: Table, { card, from, to }: Extract<GameEvent, { card: Card }>): boolean {
  const top = isFoundation(to) ? table.foundations[to]?.at(-1) : sourceCard(table, SOURCES.indexOf(to));
  const reserve = reserveIndex(from);
  return sameFace(top, card) && (reserve < 0 ? !isFoundation(from) : table.reserves[reserve] === null);
}

/** Goes back to just after `step` by running the log backwards, so a game needs no copies of earlier ones. */
export function rewind<Game extends StateOrView>(game: Admitted<Game>, step: number): Admitted<Game> {
  const kept = unbrokenLog(game).filter((event) => event.step <= step);
  if (kept.at(-1)?.step !== step) refuseLog();
  const earlier = edit<Game>(game, (draft) => {
    for (const event of game.log.slice(kept.length).reverse()) {
      if (!('card' in event)) continue;
      if (!canMoveBack(draft, event)) refuseLog();
      moveCard(draft, event.card, event.to, event.from);
    }
    draft.log = castDraft(Object.freeze(kept));
  });
  // A log from outside may be false, and lead back to a table that no game has.
  checkTable(earlier);
  return earlier;
}

function withRedoList(state: Admitted<GameState>, actions: readonly Action[]): Admitted<GameState> {
  return edit(state, (draft) => {
    if ('stock' in draft) draft.redoList = castDraft(frozen(actions));
  });
}

/** Takes back the actions after `step`. A state keeps them on its redo list. */
function goBack(game: Admitted, step: number): Admitted {
  const earlier = rewind(game, step);
  if (!('stock' in earlier)) return earlier;
  return withRedoList(earlier, [...actionsIn(game.log.slice(earlier.log.length)), ...earlier.redoList]);
}

function goForward(state: Admitted<GameState>, count: number): Admitted<GameState> {
  return withRedoList(state.redoList.slice(0, count).reduce(play, state), state.redoList.slice(count));
}

/** Takes back the last action that was played by hand, and the automatic ones after it. */
function undoTurn(game: Admitted): Admitted {
  const byHand = game.log.filter((event) => opensAction(event) && !event.automatic);
  return goBack(game, (byHand.at(-1)?.step ?? 1) - 1);
}

/** Whether an attempt succeeds. The `can` functions try their actions, so they cannot disagree with them. */
function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch (error) {
    if (isGameError(error)) return false;
    throw error;
  }
}

/** Whether {@link undo} would take back a turn. It is `false` at the start, and if the log no longer has that turn. */
export function canUndo(game: StateOrView): boolean {
  return stepCount(admit(game)) > 0 && succeeds(() => undoTurn(admitFrozen(game)));
}

/** Whether {@link redo} would play an undone turn again. */
export function canRedo(state: GameState): boolean {
  const admitted = admitState(state);
  return admitted.redoList.length > 0 && succeeds(() => redo(admitted));
}

/** Whether {@link restart} would take back any action. It is `false` at the start, and if the log has been trimmed. */
export function canRestart(state: GameState): boolean {
  const admitted = admitState(state);
  return stepCount(admitted) > 0 && succeeds(() => rewind(admitted, 0));
}

/**
 * Takes back the last turn, which is an action and the automatic ones after it, and puts it on the redo list. At the
 * start of a game, it returns the state as it is.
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
  // A log that has lost all its moves looks like the start of a game, but is an error.
  unbrokenLog(admitted);
  return state;
}

/** Plays the last undone turn again. If there is none, it returns the state as it is. */
export function redo(state: GameState): GameState {
  const admitted = admitState(state);
  if (admitted.redoList.length === 0) return state;
  let count = 1;
  while (admitted.redoList[count]?.automatic) count++;
  return goForward(admitted, count);
}

/** The same game before its first action, with an empty redo list. */
export function restart(state: GameState): GameState {
  const admitted = admitState(state);
  const start = rewind(admitted, 0);
  return stepCount(admitted) > 0 || admitted.redoList.length > 0 ? withRedoList(start, []) : state;
}

/**
 * The game after this many actions, even in the middle of a turn. Later ones go on the redo list, and it stops where
 * that ends. A view can only go back.
 *
 * @throws `invalid-state` for a view and a later step.
 */
export function goToStep(game: GameState, step: number): GameState;
/** A view gives a view. */
export function goToStep(game: PlayerView, step: number): PlayerView;
/** Either gives the same kind. */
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
