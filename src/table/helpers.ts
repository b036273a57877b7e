import { CARDS, cardName, type Face, faceIndex } from '../cards/card.js';
import { type Action, deal, moveToFoundation } from '../game/actions.js';
import { type ActionCheck, checkAction, legalActions } from '../game/legality.js';
import { type FoundationId, type PileId, RESERVES, type Source } from '../game/piles.js';
import { FOUNDATIONS_OF } from '../game/rules.js';
import { checkGame, type StateOrView, stepCount, stockCount } from '../game/state.js';
import { pileCards } from './pile-cards.js';

/** The foundations that the top card of a pile can go to now: none, one or two. */
export function destinations(game: StateOrView, pile: PileId): FoundationId[] {
  if (pileCards(game, pile).length === 0) return [];
  return legalActions(game).flatMap((action) =>
    action.type !== 'deal' && action.from === pile ? action.to : [],
  );
}

function faceAt(game: StateOrView, id: FoundationId, height: number): Face | null {
  const pile = FOUNDATIONS_OF[game.rules].find((foundation) => foundation.id === id);
  return pile?.ranks[height] ? { rank: pile.ranks[height], suit: pile.suit } : null;
}

/** The card that a foundation needs next. It is `null` for a complete foundation and for any other pile. */
export function neededCard(game: StateOrView, pile: PileId): Face | null {
  return faceAt(game, pile as FoundationId, pileCards(game, pile).length);
}

/** What a tap should do, or why it can do nothing. */
export type Tap = { readonly ok: true; readonly action: Action } | Extract<ActionCheck, { ok: false }>;

/**
 * A sensible action for a tap on a pile. The stock deals. A card that fits two piles goes where a
 * reserve card can follow it, and failing that to the pile that is not built by ones.
 */
export function tapAction(game: StateOrView, pile: 'stock' | Source): Tap {
  const fits = destinations(game, pile).reverse();
  const isFollowed = (id: FoundationId): boolean => {
    const next = faceAt(game, id, game.foundations[id].length + 1);
    return game.reserves.some((card) => card && next && faceIndex(card) === faceIndex(next));
  };
  // With nowhere to go, a move to any pile of the card's suit lets `checkAction` find the cause.
  const card = pileCards(game, pile).at(-1);
  const to = fits.find(isFollowed) ?? fits[0] ?? `straight-${card?.suit ?? 'clubs'}`;
  const action = pile === 'stock' ? deal() : moveToFoundation(pile, to);
  const check = checkAction(game, action);
  if (check.ok) return { ok: true, action };
  if (!card || check.code === 'game-over' || check.code === 'no-such-pile') return check;
  return { ok: false, code: 'wrong-rank', message: `No foundation can take the ${cardName(card)} yet.` };
}

/** How far a game has come. */
export interface Progress {
  /** The cards on the foundations: 12 when dealt, 104 when won. */
  readonly onFoundations: number;
  /** The share of the other 92 cards that has been played, from 0 to 1. */
  readonly fraction: number;
  /** The number of actions played. */
  readonly steps: number;
}

/** How far a game has come. */
export function progress(game: StateOrView): Progress {
  checkGame(game);
  const onFoundations = Object.values(game.foundations).flat().length;
  const dealt = FOUNDATIONS_OF[game.rules].reduce((sum, pile) => sum + pile.dealt, 0);
  return {
    onFoundations,
    fraction: (onFoundations - dealt) / (CARDS.length - dealt),
    steps: stepCount(game),
  };
}

/**
 * The actions that finish a game whose win is a formality, or `null` before then. That is once the
 * stock and the waste are empty: every card left has a place, and no choice can lose.
 */
export function finishingActions(game: StateOrView): Action[] | null {
  checkGame(game);
  if (stockCount(game) + game.waste.length > 0) return null;
  const places = FOUNDATIONS_OF[game.rules].flatMap(({ id, suit, ranks }) =>
    ranks.slice(game.foundations[id].length).map((rank) => ({ id, suit, rank })),
  );
  const reserves = [...game.reserves];
  // The sort is stable, so each odd pile gets its King before the king pile that may wait for it.
  return places
    .sort((a, b) => a.rank - b.rank)
    .map((place) => {
      const at = reserves.findIndex((card) => card && faceIndex(card) === faceIndex(place));
      reserves[at] = null;
      return moveToFoundation(RESERVES[at], place.id);
    });
}
