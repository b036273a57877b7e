// Updates a client's view from the events that a server sends. For each event, this works out which event the rules
// require next, and accepts the one that was sent only if it matches.

import { fail } from '../base/errors.js';
import { checkLength, contains, failType } from '../base/input.js';
import { type Card, sameFace } from '../cards/card.js';
import { cardsBesides } from '../cards/deck.js';
import { MAX_EVENTS } from '../rules/counts.js';
import { findFoundation } from '../rules/rules.js';
import { advance, endingEvents, eventsOf, refillEvent } from './apply.js';
import { isRefusal, judge } from './legality.js';
import { actionsIn, cardFromStock, stepCount } from './log.js';
import {
  type GameEvent,
  opensAction,
  type PlayerView,
  reserveAwaitingRefill,
  visibleCards,
} from './state.js';
import { type Admitted, admitView } from './validity/admission.js';
import { isEvent } from './validity/check-shape.js';

function failMisfit(number: number, timing?: { timing: 'ahead' }): never {
  fail('event-misfit', `Event ${number} does not fit the table.`, { number, ...timing });
}

/**
 * Throws the error for an event that was not the expected one. `number` is the event's position in its batch, counted
 * from 1. `step` is the step that was expected, and `known` is the log so far.
 *
 * The error's `timing`, if it has one, is:
 * - `repeated` if the log already has the event.
 * - `ahead` if the event came too early.
 * - `diverged` if the event is for an earlier step, but the log has different events for that step.
 */
function failEvent(event: GameEvent, number: number, step: number, known: readonly GameEvent[]): never {
  const isRepeated = known.some((each) => contains(event, each));
  if (event.step === step && !isRepeated) {
    const isSequel = !opensAction(event) && known.at(-1)?.step !== step;
    failMisfit(number, isSequel ? { timing: 'ahead' } : undefined);
  }
  const timing = isRepeated ? 'repeated' : event.step > step ? 'ahead' : 'diverged';
  fail('event-out-of-order', `Event ${number} is out of order.`, { number, timing });
}

/**
 * Chooses the card to treat as the top of the stock. A view knows which cards are in the stock, but not their order.
 * - If `event` draws a card that is in the stock, this returns that card.
 * - Otherwise it returns an arbitrary stock card. An event that draws an impossible card then differs from the expected
 *   event, and is rejected.
 */
function stockTopFor(view: Admitted<PlayerView>, event: GameEvent): Card | undefined {
  const unseen = cardsBesides(visibleCards(view));
  return unseen.find((card) => sameFace(cardFromStock([event]), card)) ?? unseen[0];
}

/**
 * Returns the event that must come next to finish the view's last action: a refill, a completed foundation or the end
 * of the game. Returns `undefined` if that action is finished.
 *
 * `event` is the event that has just arrived. It supplies what the view cannot know, such as the top card of the stock.
 */
function pendingEvent(view: Admitted<PlayerView>, event: GameEvent): GameEvent | undefined {
  const step = stepCount(view);
  const reserve = reserveAwaitingRefill(view);
  if (reserve) return refillEvent(view, step, reserve, stockTopFor(view, event));

  const logged = view.log.filter((each) => each.step === step);
  const play = logged.find((each) => each.type === 'cardPlayed');
  // Find the foundation that the last action may have completed. Normally the action's `cardPlayed` event names it. But
  // the application may have removed old events from the log, up to and including that one. If the incoming event is
  // then a `foundationCompleted`, use the foundation that it names.
  const isClaimed = event.type === 'foundationCompleted' && logged[0].type === 'reserveFilled';
  const foundation = findFoundation(view.rules, isClaimed ? event.foundation : play?.to);
  const isFull = foundation && view.foundations[foundation.id].length === foundation.ranks.length;
  const completion: GameEvent[] = isFull
    ? [{ step, type: 'foundationCompleted', foundation: foundation.id }]
    : [];
  return [...completion, ...endingEvents(view, step)].find(
    (due) => !logged.some(({ type }) => type === due.type),
  );
}

/**
 * Returns what `event` should be if it starts a new action, so that the caller can compare the two. This reads the
 * action from `event`, and builds the action's first event from the rules. Returns `undefined` if `event` does not
 * describe a legal action.
 */
function openingEvent(view: Admitted<PlayerView>, event: GameEvent): GameEvent | undefined {
  const [action] = actionsIn([event]);
  return isRefusal(judge(view, action)) ? undefined : eventsOf(view, action, stockTopFor(view, event))[0];
}

function afterEvent(view: Admitted<PlayerView>, event: GameEvent, index: number): Admitted<PlayerView> {
  if (!isEvent(event)) failMisfit(index + 1);
  const owed = pendingEvent(view, event);
  const due = owed ?? openingEvent(view, event);
  if (due && contains(event, due)) return advance(view, [due]);
  return failEvent(event, index + 1, owed?.step ?? stepCount(view) + 1, view.log);
}

/**
 * Updates a view with the events that follow its log, so that a server only has to send new events. Events may arrive
 * in batches of any size. Each event is checked against the rules.
 *
 * @throws `invalid-argument` for an event that is out of order or does not fit the table. If the event is out of order,
 * `details.timing` says how: `repeated` (already applied), `ahead` (too early) or `diverged` (the log has different
 * events for that step).
 *
 * @example
 * ```ts
 * import { applyAction, applyEvents, createGame, deal, playerView } from 'royal-rendezvous';
 *
 * const before = createGame({ seed: 1 });
 * const newEvents = applyAction(before, deal()).log.slice(before.log.length);
 * applyEvents(playerView(before), newEvents).stockCount; // 75
 * ```
 */
export function applyEvents(view: PlayerView, events: readonly GameEvent[]): PlayerView {
  const start = admitView(view);
  if (!Array.isArray(events)) failType('events', 'a list of events', events);
  checkLength('events', events, MAX_EVENTS);
  return [...events].reduce(afterEvent, start);
}
