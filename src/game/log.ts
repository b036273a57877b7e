import type { Card } from '../cards/card.js';
import { type Action, deal, markAutomatic, moveToFoundation } from './actions.js';
import type { GameEvent, StateOrView } from './state.js';
import { type Admitted, admit } from './validity/admission.js';
import { wholeLog } from './validity/check-log.js';
import { failLog } from './validity/check-shape.js';

/** How many actions have been played. */
export function stepCount(game: Admitted): number {
  return game.log.at(-1)?.step ?? failLog();
}

export function actionsIn(events: readonly GameEvent[]): Action[] {
  return events.flatMap((event) => {
    if (event.type === 'cardDealt') return markAutomatic(deal(), event.automatic);
    if (event.type !== 'cardPlayed') return [];
    return markAutomatic(moveToFoundation(event.from, event.to), event.automatic);
  });
}

/** The card that these events take from the stock, if there is one. */
export function cardFromStock(events: readonly GameEvent[]): Card | undefined {
  for (const event of events) if ('card' in event && event.from === 'stock') return event.card;
  return undefined;
}

/** The actions that led to this position, in order. */
export function playedActions(game: StateOrView): Action[] {
  return actionsIn(wholeLog(admit(game)));
}
