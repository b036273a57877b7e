import { fail } from '../base/errors.js';
import { checkLength, contains, refuseType } from '../base/input.js';
import { type Card, sameFace } from '../cards/card.js';
import { cardsBesides } from '../cards/deck.js';
import { MAX_EVENTS } from '../rules/counts.js';
import { findFoundation } from '../rules/rules.js';
import { advance, endingEvents, eventsOf, refillEvent } from './apply.js';
import { isRefusal, judge } from './legality.js';
import { actionsIn, stepCount, turnedUp } from './log.js';
import {
  type GameEvent,
  opensAction,
  type PlayerView,
  reserveAwaitingRefill,
  visibleCards,
} from './state.js';
import { type Admitted, admitView } from './validity/admission.js';
import { isEvent } from './validity/check-shape.js';

function refuseMisfit(number: number, timing?: { timing: 'ahead' }): never {
  fail('event-misfit', `Event ${number} does not fit the table.`, { number, ...timing });
}

/** Refuses an event that is not the next of action number `step`, and says how it stands to the events that are `known`. */
function refuseEvent(event: GameEvent, number: number, step: number, known: readonly GameEvent[]): never {
  const isRepeated = known.some((each) => contains(event, each));
  if (event.step === step && !isRepeated) {
    const isSequel = !opensAction(event) && known.at(-1)?.step !== step;
    refuseMisfit(number, isSequel ? { timing: 'ahead' } : undefined);
  }
  const timing = isRepeated ? 'repeated' : event.step > step ? 'ahead' : 'diverged';
  fail('event-out-of-order', `Event ${number} is out of order.`, { number, timing });
}

/** The card that an event says was turned up. Only an unseen one can be, so any other claim then fails to match. */
function stockTopFor(view: Admitted<PlayerView>, event: GameEvent): Card | undefined {
  const unseen = cardsBesides(visibleCards(view));
  return unseen.find((card) => sameFace(turnedUp([event]), card)) ?? unseen[0];
}

/** The event that the last action still owes, if it is unfinished: its refill, its full foundation, or the game's end. */
function owedEvent(view: Admitted<PlayerView>, event: GameEvent): GameEvent | undefined {
  const step = stepCount(view);
  const reserve = reserveAwaitingRefill(view);
  if (reserve) return refillEvent(view, step, reserve, stockTopFor(view, event));

  const logged = view.log.filter((each) => each.step === step);
  const play = logged.find((each) => each.type === 'cardPlayed');
  // A log that is trimmed may have lost the play. Then only the event itself can say which foundation it went to.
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

/** The first event of the action that `event` stands for, if that action can be played. */
function openingEvent(view: Admitted<PlayerView>, event: GameEvent): GameEvent | undefined {
  const [action] = actionsIn([event]);
  return isRefusal(judge(view, action)) ? undefined : eventsOf(view, action, stockTopFor(view, event))[0];
}

function afterEvent(view: Admitted<PlayerView>, event: GameEvent, index: number): Admitted<PlayerView> {
  if (!isEvent(event)) refuseMisfit(index + 1);
  const owed = owedEvent(view, event);
  const due = owed ?? openingEvent(view, event);
  if (due && contains(event, due)) return advance(view, [due]);
  return refuseEvent(event, index + 1, owed?.step ?? stepCount(view) + 1, view.log);
}

/**
 * Brings a view up to date with the events that follow its log, so that a server need send nothing else. They may
 * come in batches of any size. Each is checked against the rules.
 *
 * @throws `invalid-argument` for an event that is out of order or does not fit. `details.timing` tells one that came
 * already from one that skips ahead.
 *
 * @example
 * ```ts
 * import { applyAction, applyEvents, createGame, deal, playerView } from 'royal-rendezvous';
 *
 * const before = createGame({ seed: 1 });
 * const news = applyAction(before, deal()).log.slice(before.log.length);
 * applyEvents(playerView(before), news).stockCount; // 75
 * ```
 */
export function applyEvents(view: PlayerView, events: readonly GameEvent[]): PlayerView {
  const start = admitView(view);
  if (!Array.isArray(events)) refuseType('events', 'a list of events', events);
  checkLength('events', events, MAX_EVENTS);
  return [...events].reduce(afterEvent, start);
}
