import type { PileId } from '../base/names.js';
import type { Card } from '../cards/card.js';
import { eventText } from './fingerprint.js';
import type { GameEvent, StateOrView } from './state.js';
import { admitFrozen } from './validity/admission.js';
import { unbrokenLog } from './validity/check-log.js';
import { refuseLog } from './validity/check-shape.js';

/** One card going from one pile to another. */
export interface Movement {
  /** The number of the action that is being played or taken back. */
  readonly step: number;
  /** The card. */
  readonly card: Card;
  /** Where it leaves. */
  readonly from: PileId;
  /** Where it lands. */
  readonly to: PileId;
}

function movementsIn(events: readonly GameEvent[]): Movement[] {
  return events
    .filter((event) => 'card' in event)
    .map(({ step, card, from, to }) => ({ step, card, from, to }));
}

/**
 * The movements that turn one position of a game into another, in order: backwards to where their
 * histories part, then forwards. Equal positions give none, so no animation fires twice. Games that
 * start differently give none either: draw the new one afresh.
 *
 * @throws `invalid-state` if the two logs are trimmed, and not alike.
 */
export function movementsBetween(before: StateOrView, after: StateOrView): Movement[] {
  const [earlier, later] = [before, after].map((game) => unbrokenLog(admitFrozen(game)));
  let shared = 0;
  while (later[shared] && earlier[shared] && eventText(earlier[shared]) === eventText(later[shared]))
    shared++;
  // Logs that have lost their start may still be of one game.
  if (shared === 0) return earlier[0].step + later[0].step === 0 ? [] : refuseLog();
  const back = movementsIn(earlier.slice(shared)).map((move) => ({
    ...move,
    from: move.to,
    to: move.from,
  }));
  return [...back.reverse(), ...movementsIn(later.slice(shared))];
}
