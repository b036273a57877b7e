// Plays actions. `eventsOf` decides which events an action causes, and `advance` applies those events to the game.

import { castDraft } from 'immer';
import { failWith } from '../base/errors.js';
import type { ReserveId } from '../base/names.js';
import type { Card } from '../cards/card.js';
import { type Action, markAutomatic } from './actions.js';
import { edit, moveCard } from './edit.js';
import { isRefusal, judge, statusOf } from './legality.js';
import { stepCount } from './log.js';
import { type GameEvent, type GameState, type StateOrView, stockCount } from './state.js';
import { type Admitted, admitState } from './validity/admission.js';

/** Returns the `gameWon` or `gameLost` event in a list, or an empty list if the game is not over. */
export function endingEvents(game: Admitted, step: number): GameEvent[] {
  const status = statusOf(game);
  return status === 'playing' ? [] : [{ step, type: status === 'won' ? 'gameWon' : 'gameLost' }];
}

/**
 * The event that refills an emptied reserve from the waste, or else from the stock. There is none if both are empty.
 */
export function refillEvent(
  game: Admitted,
  step: number,
  to: ReserveId,
  stockTop: Card | undefined,
): GameEvent | undefined {
  const card = game.waste.at(-1) ?? stockTop;
  return card && { step, type: 'reserveFilled', card, from: game.waste.length > 0 ? 'waste' : 'stock', to };
}

/** Returns the events that an action causes, except for the end of the game. Throws if the action is illegal. */
export function eventsOf(game: Admitted, action: unknown, stockTop: Card | undefined): GameEvent[] {
  const ruling = judge(game, action);
  if (isRefusal(ruling)) failWith(ruling);
  const step = stepCount(game) + 1;
  const events: GameEvent[] = [];

  if (ruling === 'deal') {
    events.push({ step, type: 'cardDealt', card: stockTop as Card, from: 'stock', to: 'waste' });
  } else {
    const { card, from, foundation } = ruling;
    events.push({ step, type: 'cardPlayed', card, from, to: foundation.id });
    const refill = from !== 'waste' && refillEvent(game, step, from, stockTop);
    if (refill) events.push(refill);
    if (game.foundations[foundation.id].length + 1 === foundation.ranks.length) {
      events.push({ step, type: 'foundationCompleted', foundation: foundation.id });
    }
  }
  events[0] = markAutomatic(events[0], (action as Action).automatic);
  return events;
}

/** Returns the game with these events applied and appended to its log. This also clears the redo list. */
export function advance<Game extends StateOrView>(
  game: Admitted<Game>,
  events: readonly GameEvent[],
): Admitted<Game> {
  const log = [...game.log];
  for (const event of events) log.push(Object.freeze(event));
  const canRedo = 'stock' in game && game.redoList.length > 0;
  return edit<Game>(game, (draft) => {
    for (const event of events) {
      if ('card' in event) moveCard(draft, event.card, event.from, event.to);
    }
    // Assign a new frozen log rather than pushing onto the draft. Immer then skips the long list, which is much faster.
    draft.log = castDraft(Object.freeze(log));
    if (canRedo && 'stock' in draft) draft.redoList = [];
  });
}

/** Returns the game after an action. `stockTop` is the card to use if the action takes one from the stock. */
export function afterAction<Game extends StateOrView>(
  game: Admitted<Game>,
  action: unknown,
  stockTop: Card | undefined,
): Admitted<Game> {
  const after = advance(game, eventsOf(game, action, stockTop));
  // A game cannot be over while the stock has cards, so skip the slower check.
  if (stockCount(after) > 0) return after;
  const ending = endingEvents(after, stepCount(after));
  return ending.length > 0 ? advance(after, ending) : after;
}

export function play(state: Admitted<GameState>, action: Action): Admitted<GameState> {
  return afterAction(state, action, state.stock.at(-1));
}

/**
 * Plays one action and returns the new state. If the action empties a reserve, the reserve is refilled. The redo list
 * is cleared.
 *
 * @throws A {@link GameError} with the code, message and details that {@link checkAction} gives.
 *
 * @example
 * ```ts
 * import { applyAction, createGame, deal } from 'royal-rendezvous';
 *
 * const game = applyAction(createGame({ seed: 1 }), deal());
 * game.waste; // [{ id: 'JS-1', rank: 11, suit: 'spades' }]
 * ```
 */
export function applyAction(state: GameState, action: Action): GameState {
  return play(admitState(state), action);
}
