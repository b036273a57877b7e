import { castDraft } from 'immer';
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

/** Takes back the actions after `step`, and puts them on the redo list. */
function goBack(state: Admitted<GameState>, step: number): Admitted<GameState> {
  const earlier = rewind(state, step);
  return withRedoList(earlier, [...actionsIn(state.log.slice(earlier.log.length)), ...state.redoList]);
}

function goForward(state: Admitted<GameState>, count: number): Admitted<GameState> {
  return withRedoList(state.redoList.slice(0, count).reduce(play, state), state.redoList.slice(count));
}

/** Whether there is an action to take back. */
export function canUndo(game: StateOrView): boolean {
  return stepCount(admit(game)) > 0;
}

/** Whether there is an undone action to play again. */
export function canRedo(state: GameState): boolean {
  return admitState(state).redoList.length > 0;
}

/** Whether there is a start to go back to, so that the reducer's `restart` would change something. */
export function canRestart(state: GameState): boolean {
  return canUndo(admitState(state));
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
  const byHand = unbrokenLog(admitted).filter((event) => opensAction(event) && !event.automatic);
  if (stepCount(admitted) === 0) return state;
  const firstOfTurn = byHand.at(-1)?.step ?? 1;
  return goBack(admitted, firstOfTurn - 1);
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
  return canUndo(admitted) || canRedo(admitted) ? withRedoList(start, []) : state;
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
  if (ahead < 0) return 'stock' in admitted ? goBack(admitted, step) : rewind(admitted, step);
  unbrokenLog(admitted);
  if (ahead === 0) return game;
  const state = admitState(admitted as GameState);
  return state.redoList.length > 0 ? goForward(state, ahead) : game;
}
