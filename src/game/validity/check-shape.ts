import { fail, failIn } from '../../base/errors.js';
import { checkLength, failType, isCount, isListOf, isRecord } from '../../base/input.js';
import { isFace } from '../../cards/card.js';
import { CARD_COUNT, MAX_EVENTS, MAX_RESERVES } from '../../rules/counts.js';
import { FOUNDATIONS, isFoundation, isPile } from '../../rules/piles.js';
import { findFoundation, ruleSets } from '../../rules/rules.js';
import { isAutomaticFlag } from '../actions.js';
import { type GameEvent, STATE_VERSION, type StateOrView } from '../state.js';
import { checkNotNewer } from './check-version.js';

/** Whether a value has the fields that its type of event needs. */
export function isEvent(value: unknown): value is GameEvent {
  if (!isRecord(value) || !isAutomaticFlag(value.automatic)) return false;
  switch (value.type) {
    case 'cardDealt':
    case 'cardPlayed':
    case 'reserveFilled':
      return isFace(value.card) && isPile(value.from) && isPile(value.to);
    case 'gameStarted':
      return typeof value.rules === 'string' && isCount(value.stockCount, 0) && !('card' in value);
    case 'foundationCompleted':
      return isFoundation(value.foundation) && !('card' in value);
    default:
      return (value.type === 'gameWon' || value.type === 'gameLost') && !('card' in value);
  }
}

/** Returns the name of the first field of the game that has the wrong type or size, or `null` if there is none. */
function badField(game: StateOrView): string | null {
  if (!ruleSets.includes(game.rules)) return 'rules';
  if (!isListOf(game.waste, CARD_COUNT, isFace)) return 'waste';
  if (!isListOf(game.reserves, MAX_RESERVES, (card) => card === null || isFace(card))) return 'reserves';
  for (const pile of FOUNDATIONS) {
    const foundation = findFoundation(game.rules, pile);
    // A game may omit a foundation that its rule set does not have.
    const cards = game.foundations?.[pile] ?? (foundation ? null : []);
    if (!isListOf(cards, foundation?.ranks.length ?? 0, isFace)) return 'foundations';
  }
  if (!Array.isArray(game.log)) return 'log';
  if (!('stock' in game)) return isCount(game.stockCount, 0, CARD_COUNT) ? null : 'stock';
  if (!isListOf(game.stock, CARD_COUNT, isFace)) return 'stock';
  return Array.isArray(game.redoList ?? []) ? null : 'redoList';
}

export function failField(field: string): never {
  fail('damaged-field', `Expected a game, but its "${field}" is missing or damaged.`, { field });
}

export function failLog(): never {
  fail('damaged-log', "The game's log is cut short, or does not lead to its table.");
}

/**
 * Throws a helpful error if a `Simulator` was passed in place of a game. It uses duck typing, to avoid importing the
 * class.
 */
export function checkNotSimulator(game: unknown): void {
  if (typeof (game as { toState?: unknown } | null)?.toState !== 'function') return;
  const advice = 'Pass simulator.toState(), or its playerView to a bot or the coach. Or call strongAction.';
  const details = { field: 'game', input: 'a Simulator' };
  failIn('invalid-state', 'wrong-type', `Expected a game, but got a Simulator. ${advice}`, details);
}

export function checkShape(game: StateOrView): void {
  checkNotSimulator(game);
  if (!isRecord(game)) failType('game', 'a game', game, 'invalid-state');
  // Only states have a version. A `version` field on a view was added by the application, so ignore it.
  if ('stock' in game) checkNotNewer(game.version, STATE_VERSION, 'state');
  const field = badField(game);
  if (field) failField(field);
  checkLength('log', game.log, MAX_EVENTS);
  if (!isListOf(game.log, MAX_EVENTS, isEvent)) failLog();
  // Playing an action needs the step number of the log's last event. A view may have an empty log instead, because an
  // application may build a view by hand only to call a function such as `legalActions`.
  const canPlayOn = isCount(game.log.at(-1)?.step, 0, MAX_EVENTS);
  if (!canPlayOn && ('stock' in game || game.log.length > 0)) failLog();
}
