import { failWith } from '../base/errors.js';
import { failType } from '../base/input.js';
import type { PileId } from '../base/names.js';
import { faceName } from '../cards/card.js';
import type { Action } from '../game/actions.js';
import { isRefusal, judge, type Play } from '../game/legality.js';
import { type GameEvent, type StateOrView, stockCount } from '../game/state.js';
import { admit } from '../game/validity/admission.js';
import { isEvent } from '../game/validity/check-shape.js';
import { pileName } from '../rules/piles.js';
import { cardsOn, nextFace } from './pile-cards.js';

export const countCards = (count: number): string => `${count} ${count === 1 ? 'card' : 'cards'}`;

/** Describes a pile for an accessible label, such as `odd hearts foundation: 3 of hearts, needs 5 of hearts`. */
export function describePile(game: StateOrView, pile: PileId): string {
  const admitted = admit(game);
  const cards = cardsOn(admitted, pile);
  if (pile === 'stock') return `stock: ${countCards(stockCount(admitted))}`;
  const top = cards.at(-1);
  const shown = `${pileName(pile)}: ${top ? faceName(top) : 'empty'}`;
  if (pile === 'waste') return top ? `${shown}, ${countCards(cards.length)}` : shown;
  const needed = nextFace(admitted, pile);
  if (needed) return `${shown}, needs ${faceName(needed)}`;
  return top && pile in admitted.foundations ? `${shown}, complete` : shown;
}

/** Describes an event in one English sentence, for a screen reader or a move list. */
export function describeEvent(event: GameEvent): string {
  if (!isEvent(event)) failType('event', 'an event', event);
  switch (event.type) {
    case 'gameStarted':
      return `New game, ${event.rules} rules, ${countCards(event.stockCount)} in the stock.`;
    case 'cardDealt':
      return `Dealt the ${faceName(event.card)}.`;
    case 'cardPlayed':
      return `Played the ${faceName(event.card)} from ${pileName(event.from)} to the ${pileName(event.to)}.`;
    case 'reserveFilled':
      return `The ${faceName(event.card)} from the ${event.from} fills ${pileName(event.to)}.`;
    case 'foundationCompleted':
      return `The ${pileName(event.foundation)} is complete.`;
    case 'gameWon':
      return 'The game is won.';
    case 'gameLost':
      return 'The game is lost: no move is left.';
  }
}

/**
 * Describes a legal action in one sentence, such as
 * `Play the 3 of diamonds from reserve 1 to the odd diamonds foundation.` {@link parseMove} can read that sentence.
 *
 * @throws A `GameError` if the action is illegal. It has the same code as the refusal from {@link checkAction}.
 */
export function describeAction(game: StateOrView, action: Action): string {
  const ruling = judge(admit(game), action);
  if (isRefusal(ruling)) failWith(ruling);
  return sentenceOf(ruling);
}

export function sentenceOf(ruling: 'deal' | Play): string {
  if (ruling === 'deal') return 'Deal.';
  const from = ruling.from === 'waste' ? 'the waste' : pileName(ruling.from);
  return `Play the ${faceName(ruling.card)} from ${from} to the ${pileName(ruling.foundation.id)}.`;
}
