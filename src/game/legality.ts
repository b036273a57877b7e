// Decides which actions are legal. `legalActions` and `checkAction` both use `findMisfit`, so they always agree.

import { type Refusal, refusal } from '../base/errors.js';
import { quote } from '../base/input.js';
import type { Face, Source } from '../base/names.js';
import type { RefusalCode } from '../base/reasons.js';
import { type Card, faceName } from '../cards/card.js';
import { WASTE_SOURCE } from '../rules/pile-numbers.js';
import { isFoundation, isPile, pileName, reserveIndex, SOURCES } from '../rules/piles.js';
import { type Foundation, findFoundation, isShut, RULES, sequenceOf } from '../rules/rules.js';
import { type Action, deal, isAutomaticFlag, moveToFoundation } from './actions.js';
import { reserveAwaitingRefill, type StateOrView, sourceCard, stockCount, type Table } from './state.js';
import { type Admitted, admit } from './validity/admission.js';

/** Whether the game is still being played, or has been won or lost. */
export type GameStatus = 'playing' | 'won' | 'lost';

/** The result of {@link checkAction}: either `ok`, or a refusal that says why the action is illegal. */
export type ActionCheck =
  | {
      /** The action is legal. */
      readonly ok: true;
    }
  | Refusal<RefusalCode>;

type Misfit = 'wrong-suit' | 'pile-complete' | 'wrong-rank' | 'king-too-early';

/** A legal play, with its card and its foundation looked up. */
export interface Play {
  readonly from: Source;
  readonly card: Card;
  readonly foundation: Foundation;
}

/** Returns the reason why a card cannot go on a foundation, or `null` if it can. */
export function findMisfit(table: Table, card: Card, foundation: Foundation): Misfit | null {
  const { id, suit, ranks } = foundation;
  if (card.suit !== suit) return 'wrong-suit';
  const height = table.foundations[id].length;
  if (height === ranks.length) return 'pile-complete';
  if (card.rank !== ranks[height]) return 'wrong-rank';
  return isShut(table.foundations, foundation) ? 'king-too-early' : null;
}

function refuseMisfit(
  reason: Misfit,
  table: Table,
  { card: played, foundation }: Play,
): Refusal<RefusalCode> {
  const { id: pile, suit } = foundation;
  const card = { ...played };
  const thePile = `The ${pileName(pile)}`;
  if (reason === 'wrong-suit')
    return refusal(reason, `${thePile} takes only ${suit}, not the ${faceName(card)}.`, { card, pile, suit });
  if (reason === 'pile-complete') return refusal(reason, `${thePile} is complete.`, { card, pile });
  if (reason === 'wrong-rank') {
    const needed = sequenceOf(foundation)[table.foundations[pile].length];
    const message = `${thePile} needs the ${faceName(needed)}, not the ${faceName(card)}.`;
    return refusal(reason, message, { card, pile, needed });
  }
  const gate = foundation.waitsFor as Foundation;
  const needed = sequenceOf(gate).at(-1) as Face;
  const message = `${thePile} opens once its odd foundation has a ${faceName(needed)} of its own.`;
  return refusal(reason, message, { card, pile, needed, waitsFor: gate.id });
}

/**
 * Lists every legal action. `deal` comes first, then the plays from the waste, and then the plays from each reserve in
 * order. A card that fits two foundations gives two actions, in the order straight, odd, even, king.
 *
 * @example
 * ```ts
 * import { createGame, legalActions } from 'royal-rendezvous';
 *
 * legalActions(createGame({ seed: 1 }))[0]; // { type: 'deal' }
 * ```
 */
export function legalActions(game: StateOrView): Action[] {
  return listActions(admit(game));
}

export function listActions(game: Admitted): Action[] {
  const actions = stockCount(game) > 0 ? [deal()] : [];
  const { foundationsFor } = RULES[game.rules];
  for (let source = 0; source <= game.reserves.length; source++) {
    const card = sourceCard(game, source);
    if (!card) continue;
    for (const foundation of foundationsFor[card.suit][card.rank]) {
      if (!findMisfit(game, card, foundation)) actions.push(moveToFoundation(SOURCES[source], foundation.id));
    }
  }
  return actions;
}

export function statusOf(game: Admitted): GameStatus {
  if (stockCount(game) > 0 || listActions(game).length > 0 || reserveAwaitingRefill(game)) return 'playing';
  return game.reserves.some(Boolean) ? 'lost' : 'won';
}

/** `won` when every card is on a foundation, `lost` when no action is legal, and `playing` otherwise. */
export function gameStatus(game: StateOrView): GameStatus {
  return statusOf(admit(game));
}

/** Returns a `game-over` refusal if the game has ended, and `null` otherwise. */
export function refuseIfOver(game: Admitted): Refusal<RefusalCode> | null {
  const status = statusOf(game);
  if (status === 'playing') return null;
  return refusal(`game-${status}`, `The game is already ${status}.`);
}

function refusePile(game: Admitted, name: string, isTarget: boolean): Refusal<RefusalCode> {
  const isOnTable =
    isPile(name) &&
    (isFoundation(name) ? findFoundation(game.rules, name) : reserveIndex(name) < game.reserves.length);
  if (!isOnTable) {
    const input = quote(isPile(name) ? pileName(name) : name);
    const message = `This game has no pile ${input}.`;
    return refusal('no-such-pile', message, { input, ...(isPile(name) && { pile: name }) });
  }
  return isTarget
    ? refusal('not-a-foundation', 'Cards are played only to the foundations.', { pile: name })
    : refusal('not-a-source', 'Cards are played only from the waste and the reserves.', { pile: name });
}

/**
 * Copies the fields of an untrusted action, reading each only once. If reading throws, the action is treated as
 * malformed.
 */
function readAction(action: unknown): Partial<Record<'type' | 'from' | 'to' | 'automatic', unknown>> {
  try {
    const { type, from, to, automatic } = action as Record<string, unknown>;
    return { type, from, to, automatic };
  } catch {
    return {};
  }
}

/**
 * Checks a value that a caller passed as an action. Returns `'deal'` or a `Play` if it is legal, and a refusal if not.
 */
export function judge(game: Admitted, action: unknown): 'deal' | Play | Refusal<RefusalCode> {
  const { type, from, to, automatic } = readAction(action);
  if (!isAutomaticFlag(automatic))
    return refusal('malformed-action', 'The "automatic" of an action must be true or false.');
  if (type === 'deal') {
    if (stockCount(game) > 0) return type;
    // If the game is over, report that rather than the empty stock.
    return refuseIfOver(game) ?? refusal('empty-stock', 'The stock is empty.', { pile: 'stock' });
  }
  if (type !== 'moveToFoundation' || typeof from !== 'string' || typeof to !== 'string') {
    // Name the bad value in the message only if it is not an object, because inspecting a proxy could throw.
    const got = typeof action === 'object' ? '' : `, not ${quote(action)}`;
    const message = `An action must be a deal, or a move from a pile to a foundation${got}.`;
    return refusal('malformed-action', message);
  }

  const source = SOURCES.indexOf(from as Source);
  if (source < 0 || source > game.reserves.length) return refusePile(game, from, false);
  const foundation = findFoundation(game.rules, to);
  if (!foundation) return refusePile(game, to, true);

  const card = sourceCard(game, source);
  if (!card) {
    const name = source === WASTE_SOURCE ? 'The waste' : `Reserve ${source}`;
    return refuseIfOver(game) ?? refusal('empty-source', `${name} is empty.`, { pile: SOURCES[source] });
  }
  const code = findMisfit(game, card, foundation);
  const play = { from: SOURCES[source], card, foundation };
  return code ? (refuseIfOver(game) ?? refuseMisfit(code, game, play)) : play;
}

export function isRefusal(ruling: 'deal' | Play | Refusal<RefusalCode>): ruling is Refusal<RefusalCode> {
  return ruling !== 'deal' && 'code' in ruling;
}

/**
 * Checks whether an action is legal, and if it is not, returns the reason. A malformed action is refused and never
 * throws.
 *
 * @example
 * ```ts
 * import { checkAction, createGame, moveToFoundation } from 'royal-rendezvous';
 *
 * const check = checkAction(createGame({ seed: 1 }), moveToFoundation('reserve-1', 'odd-hearts'));
 * if (!check.ok) console.log(check.message); // The odd hearts foundation needs the 3 of hearts, …
 * ```
 */
export function checkAction(game: StateOrView, action: Action): ActionCheck {
  const ruling = judge(admit(game), action);
  return isRefusal(ruling) ? ruling : { ok: true };
}
