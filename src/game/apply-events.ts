import { fail } from '../base/errors.js';
import { checkLength, contains, refuseType } from '../base/input.js';
import { sameFace } from '../cards/card.js';
import { advance, afterAction } from './apply.js';
import { checkView } from './check.js';
import { rewind } from './history.js';
import { own } from './immutable.js';
import { checkAction } from './legality.js';
import { actionsIn, isEvent, refuseLog, stepCount, turnedUp } from './log.js';
import type { GameEvent, PlayerView } from './state.js';
import { unseenCards } from './view.js';

/** No game has half as many events. */
export const MAX_EVENTS = 1000;

function refuseMisfit(number: number, timing?: { timing: 'ahead' }): never {
  fail('invalid-argument', `Event ${number} does not fit the table.`, {
    reason: 'event-misfit',
    number,
    ...timing,
  });
}

/** Refuses an event that is not the next of action number `step`, and says how it stands to the events that are `known`. */
function refuseEvent(event: GameEvent, number: number, step: number, known: readonly GameEvent[]): never {
  const isRepeated = known.some((each) => contains(event, each));
  if (event.step === step && !isRepeated) {
    const isSequel = actionsIn([event]).length === 0 && known.at(-1)?.step !== step;
    refuseMisfit(number, isSequel ? { timing: 'ahead' } : undefined);
  }
  const timing = isRepeated ? 'repeated' : event.step > step ? 'ahead' : 'diverged';
  fail('invalid-argument', `Event ${number} is out of order.`, {
    reason: 'event-out-of-order',
    number,
    timing,
  });
}

/** What the action that `events` begin with would really do here, or nothing if it cannot be played. */
function dueEvents(view: PlayerView, events: readonly GameEvent[]): GameEvent[] {
  const [action] = actionsIn(events.slice(0, 1));
  if (!checkAction(view, action).ok) return [];
  // Only an unseen card can be turned up, and copy 1 comes first. Any other claim then fails to match.
  const unseen = unseenCards(view);
  const claimed = turnedUp(events);
  const stockTop = unseen.find((card) => sameFace(claimed, card)) ?? unseen[0];
  return afterAction(view, action, stockTop).log.slice(view.log.length);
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
  checkView(view);
  if (!Array.isArray(events)) refuseType('invalid-argument', 'events', 'a list of events', events);
  checkLength('events', events, MAX_EVENTS);
  const bad = events.findIndex((event) => !isEvent(event));
  if (bad >= 0) refuseMisfit(bad + 1);
  const start = own(view);
  if (events.length === 0) return start;

  // The last batch may have stopped within an action, so that action is gone through again from its start.
  let current = rewind(start, Math.max(0, stepCount(start) - 1));
  const repeated = start.log.slice(current.log.length);
  const all = [...repeated, ...events];
  for (let at = 0; at < all.length; ) {
    const step = stepCount(current) + 1;
    const due = dueEvents(
      current,
      all.slice(at).filter((event) => event.step === step),
    ).slice(0, all.length - at);
    for (let offset = 0; offset < Math.max(1, due.length); offset++, at++) {
      if (due[offset] && contains(all[at], due[offset])) continue;
      if (at < repeated.length) refuseLog();
      refuseEvent(all[at], at - repeated.length + 1, step, [...current.log, ...due.slice(0, offset)]);
    }
    current = advance(current, due);
  }
  return current;
}
