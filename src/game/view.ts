import type { Face } from '../base/names.js';
import { pick, type Random } from '../base/random.js';
import type { Card } from '../cards/card.js';
import { cardIssuer, cardsBesides } from '../cards/deck.js';
import { shuffle } from '../cards/shuffle.js';
import { type GameState, type PlayerView, type StateOrView, visibleCards } from './state.js';
import { type Admitted, admit, admitState, admitWholeView, markValid } from './validity/admission.js';

export function viewOf(state: Admitted<GameState>): Admitted<PlayerView> {
  const { rules, stock, waste, reserves, foundations, log } = state;
  return markValid(Object.freeze({ rules, stockCount: stock.length, waste, reserves, foundations, log }));
}

/**
 * Returns the part of a game that a player can know, as frozen plain JSON. It is safe to send to a client. Every
 * function that only reads a game accepts it.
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

/** The cards in the stock, sorted by suit and rank so that the list does not reveal their order. */
export function unseenCards(game: StateOrView): Card[] {
  return cardsBesides(visibleCards(admit(game)));
}

/** Assembles a state with an empty redo list. The parts are not checked: they must already be frozen and consistent. */
export function stateOf(
  seen: Omit<PlayerView, 'stockCount'>,
  stock: readonly Card[],
  seed: string | null,
): Admitted<GameState> {
  const { rules, waste, reserves, foundations, log } = seen;
  const redoList = Object.freeze([]);
  return markValid(
    Object.freeze({ version: 1, rules, seed, stock, waste, reserves, foundations, log, redoList }),
  );
}

/** Builds a full state from a view, with a stock that deals the unseen cards in the given order. */
export function withStock(view: Admitted<PlayerView>, order: readonly Face[]): Admitted<GameState> {
  return stateOf(view, Object.freeze(order.map(cardIssuer(visibleCards(view))).reverse()), null);
}

/** Builds a full state from a view by shuffling the unseen cards into the stock. This is known as determinization. */
export function sampleState(view: PlayerView, random: Random = Math.random): GameState {
  const admitted = admitWholeView(view);
  const order = shuffle(unseenCards(admitted), (limit) => pick(random, limit));
  return withStock(admitted, order);
}
