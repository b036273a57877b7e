import { castDraft } from 'immer';
import { checkCount } from '../base/input.js';
import { type Card, sameFace } from '../cards/card.js';
import { isFoundation, reserveIndex, SOURCES } from '../rules/piles.js';
import type { Action } from './actions.js';
import { applyAction } from './apply.js';
import { checkGame } from './check.js';
import { edit, frozen, own, ownState } from './immutable.js';
import { actionsIn, readLog, refuseLog, stepCount } from './log.js';
import { moveCard } from './pile-moves.js';
import {
  type GameEvent,
  type GameState,
  type PlayerView,
  type StateOrView,
  sourceCard,
  type Table,
} from './state.js';

/** Whether a logged card still lies where it went, and a reserve that it left is still empty. */
function canMoveBack(table: Table, { card, from, to }: Extract<GameEvent, { card: Card }>): boolean {
  const top = isFoundation(to) ? table.foundations[to]?.at(-1) : sourceCard(table, SOURCES.indexOf(to));
  const reserve = reserveIndex(from);
  return sameFace(top, card) && (reserve < 0 ? !isFoundation(from) : table.reserves[reserve] === null);
}

/** Goes back to just after `step` by running the log backwards, so a game needs no copies of earlier ones. */
export function rewind<Game extends StateOrView>(game: Game, step: number): Game {
  const kept = readLog(game).filter((event) => event.step <= step);
  if (kept.at(-1)?.step !== step) refuseLog();
  return edit<StateOrView>(game, (draft) => {
    for (const event of game.log.slice(kept.length).reverse()) {
      if (!('card' in event)) continue;
      if (!canMoveBack(draft, event)) refuseLog();
      moveCard(draft, event.card, event.to, event.from);
    }
    draft.log = castDraft(Object.freeze(kept));
  }) as Game;
}

function withRedoList(state: GameState, actions: readonly Action[]): GameState {
  return edit(state, (draft) => {
    draft.redoList = castDraft(frozen(actions));
  });
}

/** Whether there is an action to take back. */
export function canUndo(game: StateOrView): boolean {
  checkGame(game);
  return stepCount(game) > 0;
}

/** Whether there is an undone action to play again. */
export function canRedo(state: GameState): boolean {
  return ownState(state).redoList.length > 0;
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
  const step = stepCount(ownState(state));
  return step === 0 ? state : goToStep(state, step - 1);
}

/** Plays the last undone action again. If there is none, it returns the state as it is. */
export function redo(state: GameState): GameState {
  return canRedo(state) ? goToStep(state, stepCount(state) + 1) : state;
}

/** The same game before its first action, with an empty redo list. */
export function restart(state: GameState): GameState {
  return canRestart(state) ? withRedoList(rewind(ownState(state), 0), []) : state;
}

/**
 * The game after this many actions, as repeated {@link undo} or {@link redo} would give it. It stops where the redo list
 * ends. A view can only go back.
 *
 * @throws `invalid-state` for a view and a later step.
 */
export function goToStep(game: GameState, step: number): GameState;
/** A view gives a view. */
export function goToStep(game: PlayerView, step: number): PlayerView;
/** Either gives the same kind. */
export function goToStep(game: StateOrView, step: number): StateOrView;
export function goToStep(game: StateOrView, step: number): StateOrView {
  const owned = own(game);
  checkCount('step', step, 0);
  const ahead = step - stepCount(owned);
  if (ahead === 0) return game;
  if (ahead < 0 && !('stock' in owned)) return rewind(owned, step);

  const state = ownState(owned as GameState);
  const { redoList } = state;
  if (ahead < 0) {
    const earlier = rewind(state, step);
    return withRedoList(earlier, [...actionsIn(state.log.slice(earlier.log.length)), ...redoList]);
  }
  return redoList.length === 0
    ? game
    : withRedoList(redoList.slice(0, ahead).reduce(applyAction, state), redoList.slice(ahead));
}
