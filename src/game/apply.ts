import { castDraft } from 'immer';
import { fail } from '../base/errors.js';
import type { Card } from '../cards/card.js';
import type { Action } from './actions.js';
import { edit, ownState } from './immutable.js';
import { isRefusal, judge, statusOf } from './legality.js';
import { stepCount } from './log.js';
import { moveCard } from './pile-moves.js';
import type { GameEvent, GameState, StateOrView } from './state.js';
import { stockCount } from './state.js';

/** The event that closes the log of a finished game. */
export function endingEvents(game: StateOrView, step: number): GameEvent[] {
  const status = statusOf(game);
  return status === 'playing' ? [] : [{ step, type: status === 'won' ? 'gameWon' : 'gameLost' }];
}

/** Decides what an action does to the piles, or throws its refusal. */
function eventsOf(game: StateOrView, action: unknown, stockTop: Card | undefined): GameEvent[] {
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
  return events;
}

/** Applies events to an owned game, and logs them. Whatever was undone before can no longer be redone. */
export function advance<Game extends StateOrView>(game: Game, events: readonly GameEvent[]): Game {
  const log = [...game.log];
  for (const event of events) log.push(Object.freeze(event));
  const canRedo = 'redoList' in game && game.redoList.length > 0;
  return edit<StateOrView>(game, (draft) => {
    for (const event of events) {
      if ('card' in event) moveCard(draft, event.card, event.from, event.to);
    }
    // The log is long. Assigned whole and frozen, it is a list that Immer need not look through.
    draft.log = castDraft(Object.freeze(log));
    if (canRedo && 'redoList' in draft) draft.redoList = [];
  }) as Game;
}

/** An owned game after an action. `stockTop` is the card that it may turn up. */
export function afterAction<Game extends StateOrView>(
  game: Game,
  action: unknown,
  stockTop: Card | undefined,
): Game {
  const after = advance(game, eventsOf(game, action, stockTop));
  // While the stock has a card the game goes on.
  if (stockCount(after) > 0) return after;
  const ending = endingEvents(after, stepCount(after));
  return ending.length > 0 ? advance(after, ending) : after;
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
  return afterAction(before, action, before.stock.at(-1));
}
