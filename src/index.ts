/**
 * The rules engine. It loads no solver, no bot and nothing from Node.
 *
 * @module royal-rendezvous
 */

export { type GameError, isGameError, type Refusal } from './base/errors.js';
export type {
  Face,
  FoundationId,
  FoundationKind,
  PileId,
  Rank,
  ReserveId,
  RuleSet,
  Source,
  Suit,
} from './base/names.js';
export { type Random, seededRandom } from './base/random.js';
export type { Details, ErrorCode, FieldsByReason, MoveCode, RefusalCode } from './base/reasons.js';
export type { Card } from './cards/card.js';
export { type CardList, cardName, cardParts, formatCards } from './cards/card-text.js';
export { type Seed, seedFromText } from './cards/seed.js';
export { type Action, deal, moveToFoundation } from './game/actions.js';
export { applyAction } from './game/apply.js';
export { applyEvents } from './game/apply-events.js';
export { createView, previewAction, type ViewOptions } from './game/client.js';
export { createGame, type GameOptions } from './game/create.js';
export { fingerprint } from './game/fingerprint.js';
export { canRedo, canRestart, canUndo, goToStep, redo, restart, undo } from './game/history.js';
export { type ActionCheck, checkAction, type GameStatus, gameStatus, legalActions } from './game/legality.js';
export { playedActions } from './game/log.js';
export { type Movement, movementsBetween } from './game/movements.js';
export { formatActions, parseActions } from './game/notation.js';
export type { Position } from './game/position.js';
export { gameReducer, type ReducerAction } from './game/reducer.js';
export { finishingActions, playTurn, safePlays } from './game/safe-plays.js';
export type { GameEvent, GameState, PlayerView, StateOrView, Table } from './game/state.js';
export { validateState } from './game/validity/validate-state.js';
export { playerView, sampleState, unseenCards } from './game/view.js';
export { type ParsedMove, parseMove } from './moves/parse-move.js';
export { pileName } from './rules/piles.js';
export { ruleSets } from './rules/rules.js';
export type { VariantOptions } from './rules/variant.js';
export { loadGame, saveGame } from './saves/save.js';
export { formatShareCode, parseShareCode } from './saves/share.js';
export { describeRules, type RulesDescription } from './table/describe-rules.js';
export { describeTable } from './table/describe-table.js';
export { formatTable } from './table/drawing.js';
export { type PilePlace, tableLayout } from './table/layout.js';
export { neededCard, pileCards } from './table/pile-cards.js';
export { type Progress, progress } from './table/progress.js';
export { describeAction, describeEvent, describePile } from './table/speech.js';
export { type TablePile, tablePiles } from './table/table-piles.js';
export { destinations, type Tap, tapAction } from './table/taps.js';
