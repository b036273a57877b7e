import { type Draft, Immer } from 'immer';
import type { PileId } from '../base/names.js';
import type { Card } from '../cards/card.js';
import { isFoundation, reserveIndex } from '../rules/piles.js';
import type { StateOrView } from './state.js';
import { type Admitted, markValid } from './validity/admission.js';

// Use a private Immer instance, so that our settings and the application's global Immer settings cannot affect each
// other.
const immer = /* @__PURE__ */ new Immer();

/**
 * Returns a copy of the game with the changes that `recipe` makes to an Immer draft.
 * - The result is marked as valid without a check, so `recipe` must follow the rules of the game.
 * - Immer deeply freezes the result. So neither `game` nor anything that `recipe` adds may be an unfrozen object that
 *   belongs to the application.
 */
export function edit<Game extends StateOrView>(
  game: Admitted<Game>,
  recipe: (draft: Draft<StateOrView>) => void,
): Admitted<Game> {
  return markValid(immer.produce<StateOrView>(game, recipe) as Game);
}

// `takeCard` and `putCard` are the only code that changes a pile. Playing and undoing both call them through
// `moveCard`.

function takeCard(game: Draft<StateOrView>, pile: PileId): void {
  if (pile === 'waste') game.waste.pop();
  else if (isFoundation(pile)) game.foundations[pile].pop();
  else if (pile !== 'stock') game.reserves[reserveIndex(pile)] = null;
  // Shorten the array rather than call `pop`, which would make Immer create a draft of the removed card at every deal.
  else if ('stock' in game) game.stock.length--;
  else game.stockCount--;
}

function putCard(game: Draft<StateOrView>, pile: PileId, card: Card): void {
  if (pile === 'waste') game.waste.push(card);
  else if (isFoundation(pile)) game.foundations[pile].push(card);
  else if (pile !== 'stock') game.reserves[reserveIndex(pile)] = card;
  else if ('stock' in game) game.stock.push(card);
  else game.stockCount++;
}

export function moveCard(game: Draft<StateOrView>, card: Card, from: PileId, to: PileId): void {
  takeCard(game, from);
  putCard(game, to, card);
}
