/**
 * The rules engine. It loads no solver, no bot and nothing from Node.
 *
 * @module royal-rendezvous
 */
export { type Card, cardName, type Face, type Rank, type Suit } from './cards/card.js';
export { type CardList, formatCards } from './cards/card-text.js';
export type { Seed } from './cards/seed.js';
export { type ErrorCode, type GameError, isGameError, type RefusalCode } from './errors.js';
export { type Action, deal, moveToFoundation } from './game/actions.js';
export { applyAction } from './game/apply.js';
export { createGame, type GameOptions } from './game/create.js';
export { type ActionCheck, checkAction, type GameStatus, gameStatus, legalActions } from './game/legality.js';
export {
  type FoundationId,
  type FoundationKind,
  type PileId,
  pileName,
  type ReserveId,
  type Source,
} from './game/piles.js';
export type { Position } from './game/position.js';
export { type RuleSet, ruleSets } from './game/rules.js';
export type { GameEvent, GameState, PlayerView, StateOrView, Table } from './game/state.js';
export { formatTable } from './table/drawing.js';
export { type PilePlace, tableLayout } from './table/layout.js';
export { pileCards } from './table/pile-cards.js';
