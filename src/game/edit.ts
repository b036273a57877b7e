import { type Draft, Immer } from 'immer';
import type { PileId } from '../base/names.js';
import type { Card } from '../cards/card.js';
import { isFoundation, reserveIndex } from '../rules/piles.js';
import type { StateOrView } from './state.js';
import { type Admitted, vouchFor } from './validity/admission.js';

// A private instance, so that neither we nor the host can change the other's settings.
const immer = /* @__PURE__ */ new Immer();

/**
 * Runs an Immer recipe that leads from one table that can arise to another. Immer freezes what it is given, so the
 * game must be a frozen one that was admitted, and what the recipe adds must be our own.
 */
export function edit<Game extends StateOrView>(
  game: Admitted<Game>,
  recipe: (draft: Draft<StateOrView>) => void,
): Admitted<Game> {
  return vouchFor(immer.produce<StateOrView>(game, recipe) as Game);
}

// The only code that changes a pile. Playing, applying events and undoing all go through `moveCard`.

function takeCard(game: Draft<StateOrView>, pile: PileId): void {
  if (pile === 'waste') game.waste.pop();
  else if (isFoundation(pile)) game.foundations[pile].pop();
  else if (pile !== 'stock') game.reserves[reserveIndex(pile)] = null;
  // Most moves are deals, and `pop` would slow each one by drafting the card that it returns.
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
