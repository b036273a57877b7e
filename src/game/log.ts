import { isCount } from '../base/input.js';
import type { Card } from '../cards/card.js';
import { type Action, deal, marked, moveToFoundation } from './actions.js';
import { type Admitted, admit } from './admission.js';
import { refuseLog } from './shape.js';
import { type GameEvent, type StateOrView, stockCount } from './state.js';

/** How many actions have been played. */
export function stepCount(game: Admitted): number {
  const step = game.log.at(-1)?.step;
  return isCount(step, 0) ? step : refuseLog();
}

/** Whether an event is the first of its action. */
export function opensAction({ type }: GameEvent): boolean {
  return type === 'cardDealt' || type === 'cardPlayed';
}

/** Whether the cards that the log moves make up the difference between the first table and this one. */
function addsUp(game: Admitted, first: Extract<GameEvent, { type: 'gameStarted' }>): boolean {
  // Some stores drop an empty list.
  const count = (cards: readonly unknown[]): number => Object.values(cards ?? []).filter(Boolean).length;
  const gains = {
    stock: stockCount(game) - first.stockCount,
    waste: game.waste.length - count(first.waste),
    reserve: count(game.reserves) - count(first.reserves),
  };
  const moves = game.log.filter((event) => 'card' in event);
  return Object.entries(gains).every(
    ([pile, gain]) =>
      gain ===
      count(moves.map(({ to }) => to.startsWith(pile))) -
        count(moves.map(({ from }) => from.startsWith(pile))),
  );
}

/** For whatever reads the past. The log may have lost its start, but nothing after that. */
export function unbrokenLog(game: Admitted): readonly GameEvent[] {
  const { log } = game;
  const isInOrder = log.every(
    (event, at) =>
      isCount(event.step, 0) && (at === 0 || event.step === log[at - 1].step + Number(opensAction(event))),
  );
  const [first = refuseLog()] = log;
  return isInOrder && (first.type !== 'gameStarted' || (first.step === 0 && addsUp(game, first)))
    ? log
    : refuseLog();
}

/** For whatever reads all of the past. */
export function wholeLog(game: Admitted): readonly GameEvent[] {
  return game.log[0]?.type === 'gameStarted' ? unbrokenLog(game) : refuseLog();
}

export function actionsIn(events: readonly GameEvent[]): Action[] {
  return events.flatMap((event) => {
    if (event.type === 'cardDealt') return marked(deal(), event.automatic);
    return event.type === 'cardPlayed' ? marked(moveToFoundation(event.from, event.to), event.automatic) : [];
  });
}

/** The card that these events turn up from the stock, if any. */
export function turnedUp(events: readonly GameEvent[]): Card | undefined {
  for (const event of events) if ('card' in event && event.from === 'stock') return event.card;
  return undefined;
}

/** The actions that led to this position, in order. */
export function playedActions(game: StateOrView): Action[] {
  return actionsIn(wholeLog(admit(game)));
}
