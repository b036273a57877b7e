import type { Card } from '../cards/card.js';
import { fail } from '../errors.js';
import type { Action } from './actions.js';
import { type Editable, edit, ownState } from './immutable.js';
import { isRefusal, judge, statusOf } from './legality.js';
import { stepCount } from './log.js';
import { applyEvent } from './pile-moves.js';
import { type GameEvent, type GameState, type StateOrView, stockCount } from './state.js';

const NO_ACTIONS: readonly Action[] = /* @__PURE__ */ Object.freeze([]);

/** The event that closes the log of a finished game. */
export function endingEvents(game: StateOrView, step: number): GameEvent[] {
  const status = statusOf(game);
  return status === 'playing' ? [] : [{ step, type: status === 'won' ? 'gameWon' : 'gameLost' }];
}

/** Decides all that an action does, or throws its refusal. `stockTop` is the card that it may turn up. */
export function eventsOf(game: StateOrView, action: unknown, stockTop: Card | undefined): GameEvent[] {
  const ruling = judge(game, action);
  if (isRefusal(ruling)) fail(ruling.code, ruling.message, ruling.details);
  const step = stepCount(game) + 1;
  const events: GameEvent[] = [];

  if (ruling === 'deal') {
    events.push({ step, type: 'cardDealt', card: stockTop as Card, from: 'stock', to: 'waste' });
  } else {
    const { card, from, foundation } = ruling;
    events.push({ step, type: 'cardPlayed', card, from, to: foundation.id });
    const filler = game.waste.at(-1) ?? stockTop;
    if (from !== 'waste' && filler) {
      events.push({
        step,
        type: 'reserveFilled',
        card: filler,
        from: game.waste.length > 0 ? 'waste' : 'stock',
        to: from,
      });
    }
    if (game.foundations[foundation.id].length + 1 === foundation.ranks.length) {
      events.push({ step, type: 'foundationCompleted', foundation: foundation.id });
    }
  }
  // While the stock has a card the game goes on, so most actions need no look at the table that they leave.
  if (stockCount(game) <= 1) {
    const after = { ...game };
    for (const event of events) applyEvent(after, event);
    events.push(...endingEvents(after, step));
  }
  return events;
}

/** Applies events to an owned game, and logs them. Whatever was undone before can no longer be redone. */
export function advance<Game extends StateOrView>(game: Game, events: readonly GameEvent[]): Game {
  return edit<StateOrView>(game, (draft) => {
    const log = [...game.log];
    for (const event of events) {
      applyEvent(draft, event);
      log.push(Object.freeze(event));
    }
    draft.log = Object.freeze(log);
    if ('redoList' in game && game.redoList.length > 0) (draft as Editable<GameState>).redoList = NO_ACTIONS;
  }) as Game;
}

/**
 * Plays one action, with the refill that it causes, and returns the next state. It clears the redo list.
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
  const before = ownState(state);
  return advance(before, eventsOf(before, action, before.stock.at(-1)));
}
