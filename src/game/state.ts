import type { Card } from '../cards/card.js';
import { fail } from '../errors.js';
import { quote } from '../input.js';
import type { Action } from './actions.js';
import type { FoundationId, ReserveId, Source } from './piles.js';
import { type RuleSet, ruleSets } from './rules.js';

/** The cards that lie face up. In every array, the top card is last. */
export interface Table {
  /** The rule set in play. */
  readonly rules: RuleSet;
  /** The dealt cards that have not been played or moved to a reserve. */
  readonly waste: readonly Card[];
  /** The 16 reserves, upper row first. */
  readonly reserves: readonly (Card | null)[];
  /** All 16 foundations. A pile that the rule set lacks stays empty. */
  readonly foundations: Readonly<Record<FoundationId, readonly Card[]>>;
}

/**
 * Something that happened. `step` is the number of the action that caused it, counted from 1, and 0
 * for the start of the game. An event names only cards that are face up.
 */
export type GameEvent = { readonly step: number } & (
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

/** Tells a game from a value that is none at all. Checking a game in depth is the job of `validateState`. */
export function isGame(game: StateOrView): boolean {
  return (
    ruleSets.includes(game?.rules) && Boolean(game.foundations && game.reserves && game.waste && game.log)
  );
}

export function checkGame(game: StateOrView): void {
  if (!isGame(game)) fail('invalid-state', `Expected a game, but got ${quote(game)}.`);
}

export function checkState(state: GameState): void {
  checkGame(state);
  if (!state.stock) fail('invalid-state', 'This needs the full state. A player view has no stock.');
}

/** Refuses a full state, so that nothing which should play fair can see the stock. */
export function checkView(view: PlayerView): void {
  checkGame(view);
  if ('stock' in view) fail('not-a-view', 'This takes only what a player can see. Pass playerView(state).');
}

export function stockCount(game: StateOrView): number {
  return 'stock' in game ? game.stock.length : game.stockCount;
}

/** The card that source number `source` offers, if any. */
export function sourceCard(table: Table, source: number): Card | null {
  return (source === 0 ? table.waste.at(-1) : table.reserves[source - 1]) ?? null;
}

/** How many actions have been played. */
export function stepCount(game: StateOrView): number {
  return game.log[game.log.length - 1].step;
}
