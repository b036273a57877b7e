import { fail } from '../base/errors.js';
import { isCount, isRecord } from '../base/input.js';
import { type Card, isFace } from '../cards/card.js';
import { isFoundation, isPile } from '../rules/piles.js';
import { type Action, deal, moveToFoundation } from './actions.js';
import { checkGame } from './check.js';
import type { GameEvent, StateOrView } from './state.js';

export function refuseLog(): never {
  fail('invalid-state', "The game's log is cut short, or does not lead to its table.", {
    reason: 'damaged-log',
  });
}

/** How many actions have been played. */
export function stepCount(game: StateOrView): number {
  const step = game.log.at(-1)?.step;
  return isCount(step, 0) ? step : refuseLog();
}

/** Whether a value has the fields that its type of event needs. */
export function isEvent(value: unknown): value is GameEvent {
  if (!isRecord(value)) return false;
  switch (value.type) {
    case 'cardDealt':
    case 'cardPlayed':
    case 'reserveFilled':
      return isFace(value.card) && isPile(value.from) && isPile(value.to);
    case 'gameStarted':
      return typeof value.rules === 'string' && isCount(value.stockCount, 0) && !('card' in value);
    case 'foundationCompleted':
      return isFoundation(value.foundation) && !('card' in value);
    default:
      return (value.type === 'gameWon' || value.type === 'gameLost') && !('card' in value);
  }
}

/** The log, once each entry is known to be an event. A host may have trimmed its start. */
export function readLog(game: StateOrView): readonly GameEvent[] {
  checkGame(game);
  return game.log.findIndex((event) => !isEvent(event)) < 0 ? game.log : refuseLog();
}

export function actionsIn(events: readonly GameEvent[]): Action[] {
  return events.flatMap((event) => {
    if (event.type === 'cardDealt') return deal();
    return event.type === 'cardPlayed' ? moveToFoundation(event.from, event.to) : [];
  });
}

/** The card that these events turn up from the stock, if any. */
export function turnedUp(events: readonly GameEvent[]): Card | undefined {
  for (const event of events) if ('card' in event && event.from === 'stock') return event.card;
  return undefined;
}

/** The actions that led to this position, in order. */
export function playedActions(game: StateOrView): Action[] {
  const actions = actionsIn(readLog(game));
  return actions.length === stepCount(game) ? actions : refuseLog();
}
