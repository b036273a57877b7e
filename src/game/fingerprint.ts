import { toBase62 } from '../base/base62.js';
import { hashText } from '../base/hash.js';
import { type Card, faceCode, isFace } from '../cards/card.js';
import { FOUNDATIONS } from '../rules/piles.js';
import type { GameEvent, StateOrView } from './state.js';
import { admit } from './validity/admission.js';
import { wholeLog } from './validity/check-log.js';
import { refuseLog } from './validity/check-shape.js';

// A frozen format: a client and a server of different releases must agree on it.

const LENGTH = 16;
/** Three hashes of 32 bits fill the 16 digits. */
const SALTS = [0, 1, 2];

/** Some stores drop an empty list, so a missing pile is an empty one. */
function pileText(cards: readonly (Card | null)[] = []): string {
  if (!Array.isArray(cards)) refuseLog();
  return Array.from(cards, (card) => (isFace(card) ? faceCode(card) : '-')).join('');
}

/** Names each field, so that the order of keys, the mark `automatic` and a host's own fields cannot matter. */
export function eventText(event: GameEvent): string {
  if ('card' in event) return `${faceCode(event.card)} ${event.from} ${event.to}`;
  if (event.type !== 'gameStarted') return event.type;
  const piles = [event.waste, event.reserves, ...FOUNDATIONS.map((pile) => event.foundations?.[pile])];
  return [event.rules, event.stockCount, ...piles.map((cards) => pileText(cards))].join(' ');
}

/**
 * Says which position a message is about, in 16 letters and digits. It is a hash of the log, so it is the same for a
 * state and its view, after JSON, and after an undo back to that position, and it reveals nothing hidden. It will never
 * change. It guards against accidents, and is no signature.
 *
 * @throws `invalid-state` if the log does not go back to the start, or has a hole.
 */
export function fingerprint(game: StateOrView): string {
  const text = wholeLog(admit(game)).map(eventText).join('\n');
  const hash = SALTS.reduce((bits, salt) => (bits << 32n) | BigInt(hashText(text, salt) >>> 0), 0n);
  return toBase62(hash).padStart(LENGTH, '0').slice(-LENGTH);
}
