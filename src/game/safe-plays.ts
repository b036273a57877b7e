import type { Face, FoundationId, Rank, Source } from '../base/names.js';
import { type Card, copiesOf, sameFace } from '../cards/card.js';
import { cardsBesides } from '../cards/deck.js';
import { SOURCES } from '../rules/piles.js';
import { type Foundation, RULES } from '../rules/rules.js';
import { type Action, markAutomatic, moveToFoundation } from './actions.js';
import { afterAction, play } from './apply.js';
import { findMisfit, statusOf } from './legality.js';
import {
  cardIn,
  type GameState,
  reserveAwaitingRefill,
  type StateOrView,
  stockCount,
  type Table,
  visibleCards,
} from './state.js';
import { type Admitted, admitFrozen, admitState } from './validity/admission.js';

// Finds safe plays: plays that never turn a winnable game into a lost one, whatever the order of the stock. There is no
// search. The method is a dominance argument, which shows that no other move can be better.
//
// The **available** cards are the reserve cards and the top card of the waste. A card's **twin** is the other card with
// the same face.
//
// Every play removes the top card of the waste: that card is either played, or moves into the emptied reserve. If the
// waste is empty, the reserve is refilled from the stock, which is the same as dealing a card first. Once the stock and
// the waste are both empty, the game can always be won, as `search/last-dig.ts` shows. So a game is lost only when the
// waste still has cards, and there is no play left that would remove the top one.
//
// Compare two sequences of moves that have removed the same cards from the waste. They have made the same number of
// plays, so the better sequence is the one that leaves more plays possible. A playable card in a reserve stays
// playable, because nothing covers a reserve. Only its twin can take its place on the foundation, and then the two
// cards have merely swapped roles. (A playable card in the waste is different, because a deal can cover it. That is why
// the sequences are compared only after both have removed it from the waste.)
//
// A play can reduce the number of possible plays in two ways. It is safe if it does neither.
//
// 1. It can put a card on the wrong one of its two foundations. `isRightFoundation` rules that out.
// 2. It can remove a card from the waste that would be better left there. `isSafeToRemove` rules that out. With an
//    empty stock there is no such choice, because every sequence must remove that card next.

/** A card in a reserve or on top of the waste, and the pile that it is on. */
interface AvailableCard {
  readonly card: Card;
  readonly from: Source;
}

/** Whether a foundation still needs a card of this rank, now or later. */
function lacks(table: Table, { id, ranks }: Foundation, rank: Rank): boolean {
  return ranks.includes(rank, table.foundations[id].length);
}

/**
 * Whether `pile` is a safe choice of foundation for this card. Every face belongs on two foundations, so playing the
 * card to `pile` leaves the other foundation to wait for the card's twin. The choice is safe if that wait cannot delay
 * the other foundation.
 */
function isRightFoundation(table: Table, card: Face, pile: Foundation, stock: readonly Face[]): boolean {
  const foundationsFor = RULES[table.rules].foundationsFor[card.suit];
  // If this rank is the last on both foundations, no card will go on top of it, so the choice does not matter. That
  // holds under the strict rules too, because there a King never fits both of its foundations at once.
  if (foundationsFor[card.rank].every(({ ranks }) => ranks.at(-1) === card.rank)) return true;
  if (copiesOf(card, stock) > 0) return false;
  // If the twin is already played or is available too, the other foundation can use the twin.
  const twinHeight = table.waste.slice(0, -1).findIndex((buried) => sameFace(buried, card));
  if (twinHeight < 0) return true;

  // The twin is buried in the waste. That causes no delay if the other foundation still needs a lower rank, and every
  // unplayed copy of that rank is buried below the twin. The twin is then uncovered before the foundation can take it.
  const deeper = table.waste.slice(0, twinHeight);
  const [other] = foundationsFor[card.rank].filter((each) => each !== pile);
  return other.ranks.some((rank) => {
    const unplayed = foundationsFor[rank].filter((each) => lacks(table, each, rank)).length;
    return (
      rank < card.rank &&
      lacks(table, other, rank) &&
      copiesOf({ rank, suit: card.suit }, deeper) === unplayed
    );
  });
}

/** Finds the first of these cards that fits a foundation for which `isRightFoundation` holds. */
function rightPlay(
  table: Table,
  available: readonly AvailableCard[],
  stock: readonly Face[],
): (AvailableCard & { to: FoundationId }) | null {
  for (const { card, from } of available) {
    const pile = RULES[table.rules].foundationsFor[card.suit][card.rank].find(
      (each) => !findMisfit(table, card, each) && isRightFoundation(table, card, each, stock),
    );
    if (pile) return { card, from, to: pile.id };
  }
  return null;
}

/**
 * Whether it is harmless to remove the waste's top card now rather than later. It is harmless if both of these hold:
 * - The card's twin is not in the stock.
 * - Plays that pass `isRightFoundation` can put the card on a foundation, and its twin too if the twin is available.
 *
 * Removing the card then uses up one play, but the card itself provides one play. No other card loses its place on a
 * foundation.
 */
function isSafeToRemove(
  table: Table,
  top: Card,
  available: readonly AvailableCard[],
  stock: readonly Face[],
): boolean {
  if (copiesOf(top, stock) > 0) return false;
  if (!available.some(({ card }) => sameFace(card, top))) return true;
  const settled = rightPlay(table, available, stock);
  if (!settled) return false;
  const foundations = {
    ...table.foundations,
    [settled.to]: [...table.foundations[settled.to], settled.card],
  };
  return isSafeToRemove(
    { ...table, foundations },
    top,
    available.filter(({ from }) => from !== settled.from),
    stock,
  );
}

function nextSafePlay(game: Admitted, stock: readonly Face[]): Action | null {
  // A view that is waiting for a refill event is in the middle of an action, so it has no safe plays yet.
  if (reserveAwaitingRefill(game)) return null;
  const top = game.waste.at(-1);
  // While the stock has cards, a play is safe only if the waste's top card can reach a foundation. Cards of other suits
  // cannot help with that, so leave them out. Sort the waste's card first, and then the reserve cards by rising rank.
  const available = SOURCES.flatMap((from) => {
    const card = cardIn(game, from);
    return card && (stock.length === 0 || card.suit === top?.suit) ? { card, from } : [];
  }).sort((a, b) => Number(b.from === 'waste') - Number(a.from === 'waste') || a.card.rank - b.card.rank);
  // If the waste is empty and the stock is not, a play would reveal a card, so it does not count as safe.
  const mayPlay = stock.length === 0 || (top && isSafeToRemove(game, top, available, stock));
  const settled = mayPlay && rightPlay(game, available, stock);
  return settled ? moveToFoundation(settled.from, settled.to) : null;
}

/** Makes safe plays until none is left. Returns them, and the resulting game, in which they are marked as automatic. */
function playSafely<Game extends StateOrView>(
  start: Admitted<Game>,
): { actions: Action[]; end: Admitted<Game> } {
  const stock = cardsBesides(visibleCards(start));
  const actions: Action[] = [];
  let end = start;
  for (let action = nextSafePlay(end, stock); action; action = nextSafePlay(end, stock)) {
    actions.push(action);
    end = afterAction(end, markAutomatic(action, true), undefined);
  }
  return { actions, end };
}

/**
 * Lists the plays that a UI can make automatically, in order. None of them turns a winnable game into a lost one,
 * whatever the order of the stock, and none reveals a card. A state and its view give the same list. {@link playTurn}
 * makes these plays.
 */
export function safePlays(game: StateOrView): Action[] {
  return playSafely(admitFrozen(game)).actions;
}

/**
 * Returns the {@link safePlays} if they win the game, and otherwise `null`. For a game that is already won, the list is
 * empty.
 */
export function finishingActions(game: StateOrView): Action[] | null {
  const admitted = admitFrozen(game);
  if (stockCount(admitted) > 0) return null;
  const { actions, end } = playSafely(admitted);
  return statusOf(end) === 'won' ? actions : null;
}

/**
 * With no action, this makes only the {@link safePlays}, as one turn. Use it for a Finish button. If there are no safe
 * plays, it returns the same state.
 */
export function playTurn(state: GameState): GameState;
/**
 * Plays an action and then the {@link safePlays}, which are marked as automatic. One {@link undo} undoes them all.
 *
 * @throws A {@link GameError} if the action is illegal, with the code that {@link checkAction} gives. Passing
 * `undefined` as the action is not the same as omitting it, and throws `malformed-action`.
 *
 * @example
 * ```ts
 * import { createGame, deal, playTurn } from 'royal-rendezvous';
 *
 * const game = playTurn(createGame({ seed: 1 }), deal());
 * ```
 */
export function playTurn(state: GameState, action: Action): GameState;
export function playTurn(state: GameState, ...given: Action[]): GameState {
  const start = admitState(state);
  const actions = given.length > 0 ? given : safePlays(start);
  return actions.length > 0 ? playSafely(play(start, actions[0])).end : state;
}
