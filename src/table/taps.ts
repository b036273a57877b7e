import { faceName, sameFace } from '../cards/card.js';
import { type Action, deal, moveToFoundation } from '../game/actions.js';
import { type ActionCheck, checkAction, legalActions, refusal } from '../game/legality.js';
import type { StateOrView } from '../game/state.js';
import type { FoundationId, PileId, Source } from '../rules/piles.js';
import { RULES } from '../rules/rules.js';
import { faceAt, pileCards } from './pile-cards.js';

/** The foundations that the top card of a pile can go to now: none, one or two. */
export function destinations(game: StateOrView, pile: PileId): FoundationId[] {
  if (pileCards(game, pile).length === 0) return [];
  return legalActions(game).flatMap((action) =>
    action.type !== 'deal' && action.from === pile ? action.to : [],
  );
}

/** What a tap should do, or why it can do nothing. */
export type Tap = { readonly ok: true; readonly action: Action } | Extract<ActionCheck, { ok: false }>;

/**
 * A sensible action for a tap on a pile. The stock deals. A card that fits two piles goes where a
 * reserve card can follow it, and failing that to the pile that is not built by ones.
 */
export function tapAction(game: StateOrView, pile: 'stock' | Source): Tap {
  const fits = destinations(game, pile).reverse();
  const isFollowed = (to: FoundationId): boolean => {
    const next = faceAt(game, to, game.foundations[to].length + 1);
    return next !== null && game.reserves.some((card) => sameFace(card, next));
  };
  // With nowhere to go, a move to a pile that has a place for the card lets `checkAction` find the cause.
  const card = pileCards(game, pile).at(-1);
  const lastPlace = card ? RULES[game.rules].takers[card.suit][card.rank][1].id : 'straight-clubs';
  const action =
    pile === 'stock' ? deal() : moveToFoundation(pile, fits.find(isFollowed) ?? fits[0] ?? lastPlace);
  const check = checkAction(game, action);
  if (check.ok) return { ok: true, action };
  if (!card || (check.code !== 'wrong-rank' && check.code !== 'pile-complete')) return check;
  return refusal('wrong-rank', `No foundation can take the ${faceName(card)} yet.`, {
    reason: 'no-destination',
    card: { ...card },
    pile,
  });
}
