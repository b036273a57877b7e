/**
 * The rules engine. It loads no solver, no bot and nothing from Node.
 *
 * @module royal-rendezvous
 */
export { type Card, cardName, type Face, type Rank, type Suit } from './cards/card.js';
export { type CardList, formatCards } from './cards/card-text.js';
export { type Seed, seedFromText } from './cards/seed.js';
export { type ErrorCode, type GameError, isGameError, type RefusalCode } from './errors.js';
export { type Action, deal, moveToFoundation } from './game/actions.js';
export { applyAction } from './game/apply.js';
export { createGame, type GameOptions } from './game/create.js';
export { canRedo, canRestart, canUndo, playedActions, redo, restart, undo } from './game/history.js';
export { type ActionCheck, checkAction, type GameStatus, gameStatus, legalActions } from './game/legality.js';
export { type Movement, movementsBetween } from './game/movements.js';
export {
  type FoundationId,
  type FoundationKind,
  type PileId,
  pileName,
  type ReserveId,
  type Source,
} from './game/piles.js';
export type { Position } from './game/position.js';
export { gameReducer, type ReducerAction } from './game/reducer.js';
export { type RuleSet, ruleSets } from './game/rules.js';
export type { GameEvent, GameState, PlayerView, StateOrView, Table } from './game/state.js';
export { playerView, sampleState, unseenCards } from './game/view.js';
export { type Random, seededRandom } from './random.js';
export { formatActions, parseActions } from './saves/notation.js';
export { loadGame, saveGame } from './saves/save.js';
export { formatShareCode, parseShareCode } from './saves/share.js';
export { validateState } from './saves/validate.js';
export { formatTable } from './table/drawing.js';
export {
  destinations,
  finishingActions,
  neededCard,
  type Progress,
  progress,
  type Tap,
  tapAction,
} from './table/helpers.js';
export { type PilePlace, tableLayout } from './table/layout.js';
export { pileCards } from './table/pile-cards.js';
export { describeEvent, describePile } from './table/speech.js';
