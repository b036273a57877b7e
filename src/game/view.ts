import type { Face } from '../base/names.js';
import { pick, type Random } from '../base/random.js';
import type { Card } from '../cards/card.js';
import { cardIssuer, cardsBesides } from '../cards/deck.js';
import { shuffle } from '../cards/shuffle.js';
import { type Admitted, admit, admitState, admitView, vouchFor } from './admission.js';
import { frozen } from './frozen.js';
import { checkActionIsWhole } from './legality.js';
import { type GameState, type PlayerView, type StateOrView, visibleCards } from './state.js';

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

/** The state that has this view and deals the unseen cards in this order. */
export function withStock(view: Admitted<PlayerView>, order: readonly Face[]): Admitted<GameState> {
  checkActionIsWhole(view);
  const { rules, waste, reserves, foundations, log } = view;
  const stock = order.map(cardIssuer(visibleCards(view))).reverse();
  return vouchFor(
    frozen<GameState>({
      version: 1,
      rules,
      seed: null,
      stock,
      waste,
      reserves,
      foundations,
      log,
      redoList: [],
    }),
  );
}

/** A full state that has this view, with every order of the unseen cards equally likely. */
export function sampleState(view: PlayerView, random: Random = Math.random): GameState {
  const admitted = admitView(view);
  const order = shuffle(unseenCards(admitted), (limit) => pick(random, limit));
  return withStock(admitted, order);
}
