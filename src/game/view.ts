import type { Face } from '../base/names.js';
import { pick, type Random } from '../base/random.js';
import type { Card } from '../cards/card.js';
import { cardIssuer, cardsBesides } from '../cards/deck.js';
import { shuffle } from '../cards/shuffle.js';
import { type GameState, type PlayerView, type StateOrView, visibleCards } from './state.js';
import { type Admitted, admit, admitState, admitWholeView, vouchFor } from './validity/admission.js';

export function viewOf(state: Admitted<GameState>): Admitted<PlayerView> {
  const { rules, stock, waste, reserves, foundations, log } = state;
  return vouchFor(Object.freeze({ rules, stockCount: stock.length, waste, reserves, foundations, log }));
}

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
  return viewOf(admitState(state));
}

/** The cards in the stock, sorted by suit and rank so that the list tells nothing of their order. */
export function unseenCards(game: StateOrView): Card[] {
  return cardsBesides(visibleCards(admit(game)));
}

/** A state with nothing to redo, from parts that are frozen and fit together. */
export function stateOf(
  seen: Omit<PlayerView, 'stockCount'>,
  stock: readonly Card[],
  seed: string | null,
): Admitted<GameState> {
  const { rules, waste, reserves, foundations, log } = seen;
  const redoList = Object.freeze([]);
  return vouchFor(
    Object.freeze({ version: 1, rules, seed, stock, waste, reserves, foundations, log, redoList }),
  );
}

/** The state that has this view and deals the unseen cards in this order. */
export function withStock(view: Admitted<PlayerView>, order: readonly Face[]): Admitted<GameState> {
  return stateOf(view, Object.freeze(order.map(cardIssuer(visibleCards(view))).reverse()), null);
}

/** A full state that has this view, with every order of the unseen cards equally likely. */
export function sampleState(view: PlayerView, random: Random = Math.random): GameState {
  const admitted = admitWholeView(view);
  const order = shuffle(unseenCards(admitted), (limit) => pick(random, limit));
  return withStock(admitted, order);
}
