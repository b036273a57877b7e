import { CARDS, type Card, type Face, faceIndex } from '../cards/card.js';
import { cardIssuer } from '../cards/deck.js';
import { shuffle } from '../cards/shuffle.js';
import { pick, type Random } from '../random.js';
import { own } from './immutable.js';
import { checkGame, checkView, type GameState, type PlayerView, type StateOrView } from './state.js';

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
  const { rules, stock, waste, reserves, foundations, log } = own(state);
  return Object.freeze({ rules, stockCount: stock.length, waste, reserves, foundations, log });
}

function visibleCards({ waste, reserves, foundations }: StateOrView): Card[] {
  return [...waste, ...reserves, ...Object.values(foundations).flat()].filter((card) => card !== null);
}

/** The cards in the stock, sorted by suit and rank so that the list tells nothing of their order. */
export function unseenCards(game: StateOrView): Card[] {
  checkGame(game);
  const seen = new Set(visibleCards(game).map(({ id }) => id));
  return CARDS.filter(({ id }) => !seen.has(id)).sort((a, b) => faceIndex(a) - faceIndex(b));
}

/** The state that has this view and deals the unseen cards in this order. */
export function withStock(view: PlayerView, dealOrder: readonly Face[]): GameState {
  const { rules, waste, reserves, foundations, log } = view;
  const stock = dealOrder.map(cardIssuer(visibleCards(view))).reverse();
  return own({ version: 1, rules, seed: null, stock, waste, reserves, foundations, log, redoList: [] });
}

/** A full state that has this view, with every order of the unseen cards equally likely. */
export function sampleState(view: PlayerView, random: Random = Math.random): GameState {
  checkView(view);
  return withStock(
    view,
    shuffle(unseenCards(view), (limit) => pick(random, limit)),
  );
}
