import { pick, type Random } from '../base/random.js';
import type { Card, Face } from '../cards/card.js';
import { cardIssuer, cardsBesides } from '../cards/deck.js';
import { shuffle } from '../cards/shuffle.js';
import { checkGame, checkView, trust } from './check.js';
import { own, ownState } from './immutable.js';
import { checkInvariants } from './invariants.js';
import { type GameState, type PlayerView, type StateOrView, visibleCards } from './state.js';

/**
 * All that a player can know, as frozen plain JSON. It is safe to send to a client, and every query
 * works on it.
 *
 * @example
 * ```ts
 * import { createGame, legalActions, playerView } from 'royal-rendezvous';
 *
 * const view = playerView(createGame({ seed: 1 }));
 * view.stockCount; // 76
 * legalActions(view);
 * ```
 */
export function playerView(state: GameState): PlayerView {
  const { rules, stock, waste, reserves, foundations, log } = ownState(state);
  return trust(Object.freeze({ rules, stockCount: stock.length, waste, reserves, foundations, log }));
}

/** The cards in the stock, sorted by suit and rank so that the list tells nothing of their order. */
export function unseenCards(game: StateOrView): Card[] {
  checkGame(game);
  return cardsBesides(visibleCards(game));
}

/** The state that has this view and deals the unseen cards in this order. */
export function withStock(view: PlayerView, order: readonly Face[]): GameState {
  const { rules, waste, reserves, foundations, log } = view;
  const stock = order.map(cardIssuer(visibleCards(view))).reverse();
  return own({ version: 1, rules, seed: null, stock, waste, reserves, foundations, log, redoList: [] });
}

/** A full state that has this view, with every order of the unseen cards equally likely. */
export function sampleState(view: PlayerView, random: Random = Math.random): GameState {
  checkView(view);
  checkInvariants(view);
  return withStock(
    view,
    shuffle(unseenCards(view), (limit) => pick(random, limit)),
  );
}
