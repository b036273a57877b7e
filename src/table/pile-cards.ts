import { fail } from '../base/errors.js';
import { quote } from '../base/input.js';
import type { Card, Face } from '../cards/card.js';
import { checkGame } from '../game/check.js';
import type { StateOrView } from '../game/state.js';
import { isFoundation, isPile, type PileId, reserveIndex } from '../rules/piles.js';
import { findFoundation, sequenceOf } from '../rules/rules.js';

/** The face-up cards of any pile, top card last. The stock has none. */
export function pileCards(game: StateOrView, pile: PileId): readonly Card[] {
  checkGame(game);
  if (pile === 'stock') return [];
  if (pile === 'waste') return game.waste;
  if (isFoundation(pile)) return game.foundations[pile] ?? [];
  if (!isPile(pile)) {
    const input = quote(pile);
    fail('no-such-pile', `This game has no pile ${input}.`, { reason: 'no-such-pile', input });
  }
  const card = game.reserves[reserveIndex(pile)];
  return card ? [card] : [];
}

/** The card that a foundation takes at this height, if there is one. */
export function faceAt(game: StateOrView, pile: PileId, height: number): Face | null {
  const foundation = findFoundation(game.rules, pile);
  return (foundation && sequenceOf(foundation)[height]) ?? null;
}

/** The card that a foundation needs next. It is `null` for a complete foundation and for any other pile. */
export function neededCard(game: StateOrView, pile: PileId): Face | null {
  const height = pileCards(game, pile).length;
  return faceAt(game, pile, height);
}
