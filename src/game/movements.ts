import type { PileId } from '../base/names.js';
import type { Card } from '../cards/card.js';
import { eventText } from './fingerprint.js';
import type { GameEvent, StateOrView } from './state.js';
import { admitFrozen } from './validity/admission.js';
import { unbrokenLog } from './validity/check-log.js';
import { failLog } from './validity/check-shape.js';

/** One card going from one pile to another. */
export interface Movement {
  /** The number of the action that is being played or undone. */
  readonly step: number;
  /** The card that moves. */
  readonly card: Card;
  /** The pile that the card leaves. */
  readonly from: PileId;
  /** The pile that the card goes to. */
  readonly to: PileId;
}

function movementsIn(events: readonly GameEvent[]): Movement[] {
  return events
    .filter((event) => 'card' in event)
    .map(({ step, card, from, to }) => ({ step, card, from, to }));
}

/**
 * Lists the card movements that turn `before` into `after`, for animation. The list first undoes the actions that only
 * `before` has, and then plays those that only `after` has.
 *
 * The list is empty if nothing has changed. It is also empty if the two games are from different deals, so redraw the
 * table without animation when the deal changes.
 *
 * @throws `invalid-state` if you have removed old events from the logs, and they no longer start with the same event.
 */
export function movementsBetween(before: StateOrView, after: StateOrView): Movement[] {
  const [earlier, later] = [before, after].map((game) => unbrokenLog(admitFrozen(game)));
  let shared = 0;
  while (later[shared] && earlier[shared] && eventText(earlier[shared]) === eventText(later[shared]))
    shared++;
  // The logs start with different events. If both start at step 0, the games are from different deals. Otherwise the
  // start of a log was trimmed, and the logs cannot be compared, so throw.
  if (shared === 0) return earlier[0].step + later[0].step === 0 ? [] : failLog();
  const back = movementsIn(earlier.slice(shared)).map((move) => ({ ...move, from: move.to, to: move.from }));
  return [...back.reverse(), ...movementsIn(later.slice(shared))];
}
