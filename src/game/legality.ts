import { type Card, cardName } from '../cards/card.js';
import type { RefusalCode } from '../errors.js';
import { quote } from '../input.js';
import { type Action, deal, moveToFoundation } from './actions.js';
import { type FoundationId, pileName, SOURCES, type Source } from './piles.js';
import { FOUNDATIONS_OF, type Foundation } from './rules.js';
import { checkGame, type StateOrView, sourceCard, stockCount, type Table } from './state.js';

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
    };

type Refusal = Extract<ActionCheck, { ok: false }>;
type Misfit = 'wrong-suit' | 'pile-complete' | 'wrong-rank' | 'king-too-early';

/** A legal play, resolved to the things it touches. */
export interface Play {
  readonly source: number;
  readonly card: Card;
  readonly foundation: Foundation;
}

/** The one function that decides whether a card may go on a foundation: `null` if it may. */
function misfit(table: Table, card: Card, { id, suit, ranks, waitsFor }: Foundation): Misfit | null {
  if (card.suit !== suit) return 'wrong-suit';
  const height = table.foundations[id].length;
  if (height === ranks.length) return 'pile-complete';
  if (card.rank !== ranks[height]) return 'wrong-rank';
  if (waitsFor && table.foundations[waitsFor].at(-1)?.rank !== 13) return 'king-too-early';
  return null;
}

function explain(code: Misfit, table: Table, card: Card, { id, suit, ranks }: Foundation): string {
  const pile = `The ${pileName(id)}`;
  switch (code) {
    case 'wrong-suit':
      return `${pile} takes only ${suit}, not the ${cardName(card)}.`;
    case 'pile-complete':
      return `${pile} is complete.`;
    case 'wrong-rank':
      return `${pile} needs the ${cardName({ suit, rank: ranks[table.foundations[id].length] })}, not the ${cardName(card)}.`;
    case 'king-too-early':
      return `${pile} opens once the other King of ${suit} is on its odd foundation.`;
  }
}

/**
 * Every legal action, once each: `deal` first, then the plays from the waste, then those from
 * `reserve-0` to `reserve-15`. A card that fits two piles gives two actions, in the order straight,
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
  const actions = stockCount(game) > 0 ? [deal()] : [];
  const foundations = FOUNDATIONS_OF[game.rules];
  for (let source = 0; source < SOURCES.length; source++) {
    const card = sourceCard(game, source);
    if (!card) continue;
    for (const foundation of foundations) {
      if (!misfit(game, card, foundation)) actions.push(moveToFoundation(SOURCES[source], foundation.id));
    }
  }
  return actions;
}

/** `won` when every card is on a foundation, `lost` when no action is legal, and `playing` otherwise. */
export function gameStatus(game: StateOrView): GameStatus {
  checkGame(game);
  if (stockCount(game) > 0 || legalActions(game).length > 0) return 'playing';
  return game.reserves.some(Boolean) ? 'lost' : 'won';
}

function refusal(code: RefusalCode, message: string): Refusal {
  return { ok: false, code, message };
}

/** In a finished game, that it is over is the more useful reason. */
function refusalInPlay(game: StateOrView, code: RefusalCode, message: string): Refusal {
  const status = gameStatus(game);
  return status === 'playing'
    ? refusal(code, message)
    : refusal('game-over', `The game is already ${status}.`);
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
    return stockCount(game) > 0 ? type : refusalInPlay(game, 'empty-stock', 'The stock is empty.');
  }
  if (type !== 'moveToFoundation' || typeof from !== 'string' || typeof to !== 'string') {
    return refusal('malformed-action', 'An action must be a deal, or a move from a pile to a foundation.');
  }

  const source = SOURCES.indexOf(from as Source);
  if (source < 0) return refusal('no-such-pile', `There is no pile ${quote(from)} to play from.`);
  const foundation = FOUNDATIONS_OF[game.rules].find(({ id }) => id === (to as FoundationId));
  if (!foundation) return refusal('no-such-pile', `The ${game.rules} rules have no foundation ${quote(to)}.`);

  const card = sourceCard(game, source);
  if (!card) {
    const pile = source === 0 ? 'The waste' : `Reserve ${source}`;
    return refusalInPlay(game, 'empty-source', `${pile} is empty.`);
  }
  const code = misfit(game, card, foundation);
  return code
    ? refusalInPlay(game, code, explain(code, game, card, foundation))
    : { source, card, foundation };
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
  return ruling !== 'deal' && 'code' in ruling ? ruling : { ok: true };
}
