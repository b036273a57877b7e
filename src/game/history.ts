import { castDraft } from 'immer';
import { type Card, sameFace } from '../cards/card.js';
import { isFoundation, reserveIndex, SOURCES } from '../rules/piles.js';
import type { Action } from './actions.js';
import { applyAction } from './apply.js';
import { checkGame } from './check.js';
import { edit, frozen, ownState } from './immutable.js';
import { actionsIn, readLog, refuseLog, stepCount } from './log.js';
import { moveCard } from './pile-moves.js';
import { type GameEvent, type GameState, type StateOrView, sourceCard, type Table } from './state.js';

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
  const before = ownState(state);
  const step = stepCount(before);
  if (step === 0) return state;
  const earlier = rewind(before, step - 1);
  return withRedoList(earlier, [...actionsIn(before.log.slice(earlier.log.length)), ...before.redoList]);
}

/** Plays the last undone action again. If there is none, it returns the state as it is. */
export function redo(state: GameState): GameState {
  if (!canRedo(state)) return state;
  const [action, ...redoList] = state.redoList;
  return withRedoList(applyAction(state, action), redoList);
}

/** The same game before its first action, with an empty redo list. */
export function restart(state: GameState): GameState {
  return canRestart(state) ? withRedoList(rewind(ownState(state), 0), []) : state;
}
