import type { Face, FoundationId, ReserveId, RuleSet, Source } from '../base/names.js';
import type { Card } from '../cards/card.js';
import { WASTE_SOURCE } from '../rules/pile-numbers.js';
import { FOUNDATIONS, reserveIndex, SOURCES } from '../rules/piles.js';
import { RULES } from '../rules/rules.js';
import type { Action } from './actions.js';

/** The cards that lie face up. In every array, the top card is last. */
export interface Table {
  /** The rule set in play. */
  readonly rules: RuleSet;
  /** The dealt cards that have not been played or moved to a reserve. */
  readonly waste: readonly Card[];
  /**
   * The card in each reserve, or `null` if it is empty. There are 16 reserves, unless the game was created with fewer.
   */
  readonly reserves: readonly (Card | null)[];
  /** The cards on each of the 16 foundations. A foundation that the rule set does not have stays empty. */
  readonly foundations: Readonly<Record<FoundationId, readonly Card[]>>;
}

/**
 * An entry in the game's log. Events mention only cards that are face up.
 *
 * - `step` is the number of the action that caused the event, counted from 1. The start of the game has step 0.
 * - `automatic` is set on the first event of an automatic action.
 */
export type GameEvent = { readonly step: number; readonly automatic?: true } & (
  | ({ readonly type: 'gameStarted'; readonly stockCount: number } & Table)
  | { readonly type: 'cardDealt'; readonly card: Card; readonly from: 'stock'; readonly to: 'waste' }
  | { readonly type: 'cardPlayed'; readonly card: Card; readonly from: Source; readonly to: FoundationId }
  | {
      readonly type: 'reserveFilled';
      readonly card: Card;
      readonly from: 'waste' | 'stock';
      readonly to: ReserveId;
    }
  | { readonly type: 'foundationCompleted'; readonly foundation: FoundationId }
  | { readonly type: 'gameWon' }
  | { readonly type: 'gameLost' }
);

export const STATE_VERSION = 1;

/** A whole game, hidden cards included, as deeply frozen plain JSON. */
export interface GameState extends Table {
  /** The version of the state's format, so that later releases can read a state that was stored as JSON. */
  readonly version: 1;
  /** The deal number, or `null` if the game was created from `cards` or from a `position`. */
  readonly seed: string | null;
  /** The face-down cards. The last card in the array is dealt next. */
  readonly stock: readonly Card[];
  /** Every event so far, in order. */
  readonly log: readonly GameEvent[];
  /** The actions that were undone, in the order in which `redo` plays them. */
  readonly redoList: readonly Action[];
}

/**
 * The part of a game that a player can know. Unlike a state, it has no deal number, no stock order and no redo list.
 */
export interface PlayerView extends Table {
  /** The number of cards in the stock. */
  readonly stockCount: number;
  /** Every event so far, in order. */
  readonly log: readonly GameEvent[];
}

/** A full state or a player's view. Functions that only read the game accept either. */
export type StateOrView = GameState | PlayerView;

/** Whether an event is the first of its action. */
export function opensAction({ type }: GameEvent): boolean {
  return type === 'cardDealt' || type === 'cardPlayed';
}

export function stockCount(game: StateOrView): number {
  return 'stock' in game ? game.stock.length : game.stockCount;
}

/**
 * Returns the reserve whose refill event has not reached this view yet, or `null` if there is none. A view can receive
 * events one at a time. So it may have the `cardPlayed` event that empties a reserve, but not yet the `reserveFilled`
 * event that follows.
 */
export function reserveAwaitingRefill(game: StateOrView): ReserveId | null {
  const last = game.log.at(-1);
  if ('stock' in game || last?.type !== 'cardPlayed' || last.from === 'waste') return null;
  const isEmpty = game.reserves[reserveIndex(last.from)] === null;
  return isEmpty && game.stockCount + game.waste.length > 0 ? last.from : null;
}

/** The playable card in the pile whose index in `SOURCES` is `source`, or `null` if that pile is empty. */
export function sourceCard(table: Table, source: number): Card | null {
  return (source === WASTE_SOURCE ? table.waste.at(-1) : table.reserves[source - 1]) ?? null;
}

export function cardIn(table: Table, source: Source): Card | null {
  return sourceCard(table, SOURCES.indexOf(source));
}

/** Every card that lies face up. */
export function visibleCards<T extends Face>(table: {
  readonly waste: readonly T[];
  readonly reserves: readonly (T | null)[];
  readonly foundations: Readonly<Record<FoundationId, readonly T[]>>;
}): T[] {
  const cards = [...table.waste];
  for (const card of table.reserves) if (card) cards.push(card);
  for (const pile of FOUNDATIONS) cards.push(...(table.foundations[pile] ?? []));
  return cards;
}

/** How many cards have been played to the foundations, not counting the 12 that start there. */
export function cardsPlayed({ rules, foundations }: Table): number {
  return RULES[rules].foundations.reduce(
    (sum, { id, startHeight }) => sum + foundations[id].length - startHeight,
    0,
  );
}
