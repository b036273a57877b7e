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
  /** The reserves, upper row first. There are 16, unless `reserveCount` asked for fewer. */
  readonly reserves: readonly (Card | null)[];
  /** All 16 foundations. A pile that the rule set lacks stays empty. */
  readonly foundations: Readonly<Record<FoundationId, readonly Card[]>>;
}

/**
 * Something that happened. `step` is the number of the action that caused it, counted from 1, and 0
 * for the start of the game. An event names only cards that are face up. The first event of an automatic action
 * has its mark.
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
  /** The version of this shape, for states that are stored as JSON. */
  readonly version: 1;
  /** The deal number, or `null` for a game that was not dealt from one. */
  readonly seed: string | null;
  /** The face-down cards. The last is dealt next. */
  readonly stock: readonly Card[];
  /** Every event so far, in order. */
  readonly log: readonly GameEvent[];
  /** The actions that were undone, in the order that redo plays them. */
  readonly redoList: readonly Action[];
}

/** All that a player can know: no seed, no stock order and no redo list. */
export interface PlayerView extends Table {
  /** How many cards are face down. */
  readonly stockCount: number;
  /** Every event so far, in order. */
  readonly log: readonly GameEvent[];
}

/** What every query accepts. */
export type StateOrView = GameState | PlayerView;

/** Whether an event is the first of its action. */
export function opensAction({ type }: GameEvent): boolean {
  return type === 'cardDealt' || type === 'cardPlayed';
}

export function stockCount(game: StateOrView): number {
  return 'stock' in game ? game.stock.length : game.stockCount;
}

/** A view may have had only the first part of an action. This is the reserve that it emptied, until the refill comes. */
export function reserveAwaitingRefill(game: StateOrView): ReserveId | null {
  const last = game.log.at(-1);
  if ('stock' in game || last?.type !== 'cardPlayed' || last.from === 'waste') return null;
  const isEmpty = game.reserves[reserveIndex(last.from)] === null;
  return isEmpty && game.stockCount + game.waste.length > 0 ? last.from : null;
}

/** The card that source number `source` offers, if any. */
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

/** How many of the shuffled cards are on the foundations. */
export function cardsPlayed({ rules, foundations }: Table): number {
  return RULES[rules].foundations.reduce(
    (sum, { id, startHeight }) => sum + foundations[id].length - startHeight,
    0,
  );
}
