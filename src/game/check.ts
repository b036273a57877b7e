import { fail } from '../base/errors.js';
import { isCount, isRecord, refuseType } from '../base/input.js';
import { isFace } from '../cards/card.js';
import { CARD_COUNT, MAX_RESERVES } from '../rules/counts.js';
import { FOUNDATIONS } from '../rules/piles.js';
import { findFoundation, ruleSets } from '../rules/rules.js';
import type { GameState, PlayerView, StateOrView } from './state.js';

// Games that the engine made or has copied: well formed, and deeply frozen. This only saves a walk. A game that
// is not here behaves the same.
const trusted = new WeakSet<StateOrView>();

export function trust<Game extends StateOrView>(game: Game): Game {
  trusted.add(game);
  return game;
}

export function isTrusted(game: StateOrView): boolean {
  return trusted.has(game);
}

function isPileOf(cards: unknown, most: number, isCard: (card: unknown) => boolean = isFace): boolean {
  // Unlike `every`, `findIndex` also visits the holes of a sparse array.
  return Array.isArray(cards) && cards.length <= most && cards.findIndex((card) => !isCard(card)) < 0;
}

/** The first field that does not have the shape it should. */
function badField(game: StateOrView): string | null {
  if (!ruleSets.includes(game?.rules)) return 'rules';
  if (!isPileOf(game.waste, CARD_COUNT)) return 'waste';
  if (!isPileOf(game.reserves, MAX_RESERVES, (card) => card === null || isFace(card))) return 'reserves';
  for (const pile of FOUNDATIONS) {
    const foundation = findFoundation(game.rules, pile);
    // A pile that the rule set lacks may be left out.
    const cards = game.foundations?.[pile] ?? (foundation ? null : []);
    if (!isPileOf(cards, foundation?.ranks.length ?? 0)) return 'foundations';
  }
  if (!('stock' in game ? isPileOf(game.stock, CARD_COUNT) : isCount(game.stockCount, 0, CARD_COUNT)))
    return 'stock';
  return Array.isArray(game.log) ? null : 'log';
}

/** Checks that a game has the right shape, which is all that reading its table needs. */
export function checkGame(game: StateOrView): void {
  const field = !isTrusted(game) && badField(game);
  if (!field) return;
  if (!isRecord(game)) refuseType('invalid-state', 'game', 'a game', game);
  refuseField(field);
}

export function refuseField(field: string): never {
  fail('invalid-state', `Expected a game, but its "${field}" is missing or damaged.`, {
    reason: 'damaged-field',
    field,
  });
}

export function checkState(state: GameState): void {
  checkGame(state);
  if (!('stock' in state)) {
    fail('invalid-state', 'This needs the full state. A player view has no stock.', {
      reason: 'needs-state',
    });
  }
}

/** Refuses a full state, so that nothing which should play fair can see the stock. */
export function checkView(view: PlayerView): void {
  checkGame(view);
  if ('stock' in view) {
    fail('not-a-view', 'This takes only what a player can see. Pass playerView(state).', {
      reason: 'needs-view',
    });
  }
}
