import type { Details } from '../base/details.js';
import type { RefusalCode } from '../base/errors.js';
import type { ExactDetails } from '../base/exact-details.js';
import { quote } from '../base/input.js';
import { type Card, type Face, faceName, KING } from '../cards/card.js';
import { WASTE_SOURCE } from '../rules/pile-numbers.js';
import {
  type FoundationId,
  isFoundation,
  isPile,
  pileName,
  reserveIndex,
  SOURCES,
  type Source,
} from '../rules/piles.js';
import { type Foundation, findFoundation, RULES, sequenceOf } from '../rules/rules.js';
import { type Action, deal, moveToFoundation } from './actions.js';
import { checkGame } from './check.js';
import { awaitsRefill, type StateOrView, sourceCard, stockCount, type Table } from './state.js';

/** Whether the game goes on, and how it ended if not. */
export type GameStatus = 'playing' | 'won' | 'lost';

/** The answer of {@link checkAction}. */
export type ActionCheck =
  | {
      /** The action is legal. */
      readonly ok: true;
    }
  | {
      /** The action is refused. */
      readonly ok: false;
      /** The stable cause. */
      readonly code: RefusalCode;
      /** The cause in words that a player can be shown. */
      readonly message: string;
      /** What the message says, as data. Every refusal from this package has it. */
      readonly details?: Details;
    };

export type Refusal = Extract<ActionCheck, { ok: false }> & { readonly details: ExactDetails };
type Misfit = 'wrong-suit' | 'pile-complete' | 'wrong-rank' | 'king-too-early';

/** A legal play, resolved to the things it touches. */
export interface Play {
  readonly from: Source;
  readonly card: Card;
  readonly foundation: Foundation;
}

/** Whether a foundation still waits for another to be complete. */
export function isShut(
  piles: Readonly<Record<FoundationId, readonly Face[]>>,
  { waitsFor }: Foundation,
): boolean {
  return waitsFor !== null && piles[waitsFor.id].length < waitsFor.ranks.length;
}

/** Decides for the engine whether a card may go on a foundation: `null` if it may. */
function misfit(table: Table, card: Card, foundation: Foundation): Misfit | null {
  const { id, suit, ranks } = foundation;
  if (card.suit !== suit) return 'wrong-suit';
  const height = table.foundations[id].length;
  if (height === ranks.length) return 'pile-complete';
  if (card.rank !== ranks[height]) return 'wrong-rank';
  return isShut(table.foundations, foundation) ? 'king-too-early' : null;
}

export function refusal(code: RefusalCode, message: string, details: ExactDetails): Refusal {
  return { ok: false, code, message, details };
}

function explain(reason: Misfit, table: Table, card: Card, foundation: Foundation): Refusal {
  const { id: pile, suit } = foundation;
  const about = { card: { ...card }, pile };
  const say = (words: string, details: ExactDetails): Refusal =>
    refusal(reason, `The ${pileName(pile)} ${words}.`, details);
  if (reason === 'wrong-suit')
    return say(`takes only ${suit}, not the ${faceName(card)}`, { reason, ...about, suit });
  if (reason === 'pile-complete') return say('is complete', { reason, ...about });
  if (reason === 'wrong-rank') {
    const needed = sequenceOf(foundation)[table.foundations[pile].length];
    return say(`needs the ${faceName(needed)}, not the ${faceName(card)}`, { reason, ...about, needed });
  }
  const gate = foundation.waitsFor as Foundation;
  const needed = sequenceOf(gate).at(-1) as Face;
  const awaited = `${needed.rank === KING ? 'other ' : ''}${faceName(needed)}`;
  return say(`opens once the ${awaited} is on its odd foundation`, {
    reason,
    ...about,
    needed,
    waitsFor: gate.id,
  });
}

/**
 * Every legal action, once each: `deal` first, then the plays from the waste, then those from
 * `reserve-0` on. A card that fits two piles gives two actions, in the order straight,
 * odd, even, king.
 *
 * @example
 * ```ts
 * import { createGame, legalActions } from 'royal-rendezvous';
 *
 * legalActions(createGame({ seed: 1 }))[0]; // { type: 'deal' }
 * ```
 */
export function legalActions(game: StateOrView): Action[] {
  checkGame(game);
  return listActions(game);
}

/** The legal actions of a game whose shape is already checked. */
export function listActions(game: StateOrView): Action[] {
  const actions = stockCount(game) > 0 ? [deal()] : [];
  const { takers } = RULES[game.rules];
  for (let source = 0; source <= game.reserves.length; source++) {
    const card = sourceCard(game, source);
    if (!card) continue;
    for (const foundation of takers[card.suit][card.rank]) {
      if (!misfit(game, card, foundation)) actions.push(moveToFoundation(SOURCES[source], foundation.id));
    }
  }
  return actions;
}

/** The status of a game whose shape is already checked. */
export function statusOf(game: StateOrView): GameStatus {
  if (stockCount(game) > 0 || listActions(game).length > 0 || awaitsRefill(game)) return 'playing';
  return game.reserves.some(Boolean) ? 'lost' : 'won';
}

/** `won` when every card is on a foundation, `lost` when no action is legal, and `playing` otherwise. */
export function gameStatus(game: StateOrView): GameStatus {
  checkGame(game);
  return statusOf(game);
}

/** The refusal of any move in a finished game, or `null` while the game goes on. */
export function gameOver(game: StateOrView): Refusal | null {
  const status = statusOf(game);
  if (status === 'playing') return null;
  return refusal('game-over', `The game is already ${status}.`, { reason: `game-${status}` });
}

function noSuchPile(game: StateOrView, name: string, isTarget: boolean): Refusal {
  const isOnTable =
    isPile(name) &&
    (isFoundation(name) ? findFoundation(game.rules, name) : reserveIndex(name) < game.reserves.length);
  if (!isOnTable) {
    const input = quote(isPile(name) ? pileName(name) : name);
    return refusal('no-such-pile', `This game has no pile ${input}.`, {
      reason: 'no-such-pile',
      input,
      ...(isPile(name) && { pile: name }),
    });
  }
  return isTarget
    ? refusal('no-such-pile', 'Cards are played only to the foundations.', {
        reason: 'not-a-foundation',
        pile: name,
      })
    : refusal('no-such-pile', 'Cards are played only from the waste and the reserves.', {
        reason: 'not-a-source',
        pile: name,
      });
}

/** Reads each field once, so that a getter can neither throw at the caller nor change its answer. */
function readAction(action: unknown): { type?: unknown; from?: unknown; to?: unknown } {
  try {
    const { type, from, to } = action as Record<string, unknown>;
    return { type, from, to };
  } catch {
    return {};
  }
}

/** Resolves whatever a caller passed as an action to a deal, a play or a refusal. */
export function judge(game: StateOrView, action: unknown): 'deal' | Play | Refusal {
  const { type, from, to } = readAction(action);
  if (type === 'deal') {
    if (stockCount(game) > 0) return type;
    // In a finished game, that it is over is the more useful reason.
    return (
      gameOver(game) ??
      refusal('empty-stock', 'The stock is empty.', { reason: 'empty-stock', pile: 'stock' })
    );
  }
  if (type !== 'moveToFoundation' || typeof from !== 'string' || typeof to !== 'string') {
    return refusal('malformed-action', 'An action must be a deal, or a move from a pile to a foundation.', {
      reason: 'malformed-action',
    });
  }

  const source = SOURCES.indexOf(from as Source);
  if (source < 0 || source > game.reserves.length) return noSuchPile(game, from, false);
  const foundation = findFoundation(game.rules, to);
  if (!foundation) return noSuchPile(game, to, true);

  const card = sourceCard(game, source);
  if (!card) {
    const name = source === WASTE_SOURCE ? 'The waste' : `Reserve ${source}`;
    return (
      gameOver(game) ??
      refusal('empty-source', `${name} is empty.`, { reason: 'empty-source', pile: SOURCES[source] })
    );
  }
  const code = misfit(game, card, foundation);
  if (code) return gameOver(game) ?? explain(code, game, card, foundation);
  return { from: SOURCES[source], card, foundation };
}

export function isRefusal(ruling: 'deal' | Play | Refusal): ruling is Refusal {
  return ruling !== 'deal' && 'code' in ruling;
}

/**
 * Says whether an action is legal, and why not. It never throws, whatever the action.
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
  checkGame(game);
  const ruling = judge(game, action);
  return isRefusal(ruling) ? ruling : { ok: true };
}
