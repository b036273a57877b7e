import { type Refusal, refusal } from '../base/errors.js';
import type { FoundationId, PileId, Source } from '../base/names.js';
import type { RefusalCode } from '../base/reasons.js';
import { faceName, sameFace } from '../cards/card.js';
import { type Action, deal, moveToFoundation } from '../game/actions.js';
import { isRefusal, judge, listActions } from '../game/legality.js';
import type { StateOrView } from '../game/state.js';
import { type Admitted, admit } from '../game/validity/admission.js';
import { RULES } from '../rules/rules.js';
import { cardsOn, faceAt } from './pile-cards.js';

export function fitsOf(game: Admitted, pile: PileId): FoundationId[] {
  if (cardsOn(game, pile).length === 0) return [];
  return listActions(game).flatMap((action) =>
    action.type !== 'deal' && action.from === pile ? action.to : [],
  );
}

/** The foundations that the top card of a pile can go to now: none, one or two. */
export function destinations(game: StateOrView, pile: PileId): FoundationId[] {
  return fitsOf(admit(game), pile);
}

/** The result of {@link tapAction}: an action, or a refusal that says why the tap does nothing. */
export type Tap = { readonly ok: true; readonly action: Action } | Refusal<RefusalCode>;

/**
 * Chooses a sensible action for a tap on a pile. A tap on the stock deals.
 *
 * If the tapped card fits two foundations, this prefers a foundation that could then take a card from a reserve. For
 * example, a 3 goes to the straight foundation if the 4 of its suit is in a reserve and the 5 is not. In a tie, it
 * avoids the straight foundation.
 */
export function tapAction(game: StateOrView, pile: 'stock' | Source): Tap {
  return tapOn(admit(game), pile);
}

export function tapOn(game: Admitted, pile: 'stock' | Source): Tap {
  const fits = fitsOf(game, pile).reverse();
  const isFollowed = (to: FoundationId): boolean => {
    const next = faceAt(game, to, game.foundations[to].length + 1);
    return next !== null && game.reserves.some((card) => sameFace(card, next));
  };
  // If no foundation can take the card now, try one whose sequence includes the card. `judge`, which checks an action's
  // legality, then returns a refusal that says why the card cannot go there.
  const card = cardsOn(game, pile).at(-1);
  const lastPlace = card ? RULES[game.rules].foundationsFor[card.suit][card.rank][1].id : 'straight-clubs';
  const action =
    pile === 'stock' ? deal() : moveToFoundation(pile, fits.find(isFollowed) ?? fits[0] ?? lastPlace);
  const check = judge(game, action);
  if (!isRefusal(check)) return { ok: true, action };
  if (!card || (check.code !== 'wrong-rank' && check.code !== 'pile-complete')) return check;
  const message = `No foundation can take the ${faceName(card)} yet.`;
  return refusal('no-destination', message, { card: { ...card }, pile });
}
