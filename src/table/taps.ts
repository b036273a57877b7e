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
 * Chooses a sensible action for a tap on a pile. A tap on the stock deals. A tap on the waste or a reserve plays its
 * top card.
 *
 * If the card fits two foundations, this prefers the foundation whose following card is waiting in a reserve. For
 * example, a 3 is followed by the 4 on the straight foundation, and by the 5 on the odd foundation. So the 3 goes to
 * the straight foundation if the 4 of its suit is in a reserve and the 5 is not. If both or neither are in a reserve,
 * it goes to the foundation that is not straight.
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
  // `lastPlace` is the fallback target for a card that fits nowhere now: a foundation whose sequence includes the card.
  // That play is illegal, so `judge`, which checks actions, returns a refusal that explains why.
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
