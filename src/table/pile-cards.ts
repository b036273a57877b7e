import type { Face, PileId } from '../base/names.js';
import type { Card } from '../cards/card.js';
import type { StateOrView } from '../game/state.js';
import { type Admitted, admit } from '../game/validity/admission.js';
import { failPile, isFoundation, isPile, reserveIndex } from '../rules/piles.js';
import { findFoundation, sequenceOf } from '../rules/rules.js';

export function cardsOn(game: Admitted, pile: PileId): readonly Card[] {
  if (pile === 'stock') return [];
  if (pile === 'waste') return game.waste;
  if (isFoundation(pile)) return game.foundations[pile] ?? [];
  if (!isPile(pile)) failPile(pile);
  const card = game.reserves[reserveIndex(pile)];
  return card ? [card] : [];
}

/** The face-up cards of a pile, with the top card last. For the stock, the list is empty. */
export function pileCards(game: StateOrView, pile: PileId): readonly Card[] {
  return cardsOn(admit(game), pile);
}

/**
 * The card at index `height` in a foundation's sequence, counted from 0. This is the card that the foundation needs
 * when it holds `height` cards. Returns `null` past the end of the sequence, or if the pile is not a foundation.
 */
export function faceAt(game: Admitted, pile: PileId, height: number): Face | null {
  const foundation = findFoundation(game.rules, pile);
  return (foundation && sequenceOf(foundation)[height]) ?? null;
}

export function nextFace(game: Admitted, pile: PileId): Face | null {
  return faceAt(game, pile, cardsOn(game, pile).length);
}

/** The card that a foundation needs next. It is `null` for a complete foundation and for any other pile. */
export function neededCard(game: StateOrView, pile: PileId): Face | null {
  return nextFace(admit(game), pile);
}
