import type { Card } from '../cards/card.js';
import { fail } from '../errors.js';
import { FOUNDATIONS, type FoundationId, type PileId, RESERVES, type ReserveId } from '../game/piles.js';
import { checkGame, type StateOrView } from '../game/state.js';
import { quote } from '../input.js';

/** The face-up cards of any pile, top card last. The stock has none. */
export function pileCards(game: StateOrView, pile: PileId): readonly Card[] {
  checkGame(game);
  if (pile === 'stock') return [];
  if (pile === 'waste') return game.waste;
  if (FOUNDATIONS.includes(pile as FoundationId)) return game.foundations[pile as FoundationId];
  const reserve = RESERVES.indexOf(pile as ReserveId);
  if (reserve < 0) fail('no-such-pile', `There is no pile ${quote(pile)}.`);
  const card = game.reserves[reserve];
  return card ? [card] : [];
}
