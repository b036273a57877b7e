import { toBase62 } from '../base/base62.js';
import { hashText } from '../base/hash.js';
import { type Card, faceCode, isFace } from '../cards/card.js';
import { FOUNDATIONS } from '../rules/piles.js';
import type { GameEvent, StateOrView } from './state.js';
import { admit } from './validity/admission.js';
import { wholeLog } from './validity/check-log.js';
import { failLog } from './validity/check-shape.js';

// Computes a game's fingerprint. The format must never change, because a client and a server may run different
// releases.

const LENGTH = 16;
/**
 * The log is hashed once with each salt, which gives 3 × 32 = 96 bits. That fills the fingerprint's 16 base-62 digits,
 * which hold about 95 bits.
 */
const SALTS = [0, 1, 2];

/** A pile as text. A missing pile counts as empty, because some databases drop empty arrays. */
function pileText(cards: readonly (Card | null)[] = []): string {
  if (!Array.isArray(cards)) failLog();
  return Array.from(cards, (card) => (isFace(card) ? faceCode(card) : '-')).join('');
}

/** The canonical text of an event. It does not depend on the order of keys, on `automatic`, or on any extra fields. */
export function eventText(event: GameEvent): string {
  if ('card' in event) return `${faceCode(event.card)} ${event.from} ${event.to}`;
  if (event.type !== 'gameStarted') return event.type;
  const piles = [event.waste, event.reserves, ...FOUNDATIONS.map((pile) => event.foundations?.[pile])];
  return [event.rules, event.stockCount, ...piles.map((cards) => pileText(cards))].join(' ');
}

/**
 * Returns a 16-character id for the current position, so that a client and a server can check that they agree on it.
 *
 * The id is a hash of the log. A state and its view have the same fingerprint. After an undo, the fingerprint is what
 * it was before the undone turn. A fingerprint reveals no hidden card, and is the same in every release. It detects
 * accidental differences, but is not a cryptographic signature.
 *
 * @throws `invalid-state` if the log does not go back to the start of the game, or if events are missing from it.
 */
export function fingerprint(game: StateOrView): string {
  const text = wholeLog(admit(game)).map(eventText).join('\n');
  const hash = SALTS.reduce((bits, salt) => (bits << 32n) | BigInt(hashText(text, salt) >>> 0), 0n);
  return toBase62(hash).padStart(LENGTH, '0').slice(-LENGTH);
}
