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

/** What a tap should do, or why it can do nothing. */
export type Tap = { readonly ok: true; readonly action: Action } | Refusal<RefusalCode>;

/**
 * A sensible action for a tap on a pile. The stock deals. A card that fits two piles goes where a
 * reserve card can follow it, and failing that to the pile that is not built by ones.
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
  // With nowhere to go, a move to a pile that has a place for the card lets `judge` find the cause.
  const card = cardsOn(game, pile).at(-1);
  const lastPlace = card ? RULES[game.rules].takers[card.suit][card.rank][1].id : 'straight-clubs';
  const action =
    pile === 'stock' ? deal() : moveToFoundation(pile, fits.find(isFollowed) ?? fits[0] ?? lastPlace);
  const check = judge(game, action);
  if (!isRefusal(check)) return { ok: true, action };
  if (!card || (check.code !== 'wrong-rank' && check.code !== 'pile-complete')) return check;
  return refusal('no-destination', `No foundation can take the ${faceName(card)} yet.`, {
    card: { ...card },
    pile,
  });
}
