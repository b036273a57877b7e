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
// the same rank and suit.
//
// How a game is lost:
// - Every play removes the top card of the waste. That card is either played, or refills the emptied reserve. (If the
//   waste is empty, the reserve is refilled from the stock, which is the same as dealing a card first.)
// - Once the stock and the waste are both empty, the game can always be won, as `search/last-dig.ts` shows.
// - So a game is lost only when the waste still has cards, and no play is left to remove the top one.
//
// How two sequences of moves are compared:
// - Compare them when both have removed the same cards from the waste. Each play removes one card, so both have made
//   the same number of plays. The better sequence is the one that leaves more plays possible.
// - A possible play from a reserve can be kept for later, because nothing covers a reserve. Only the card's twin can
//   take its place on the foundation, and then the two cards have merely swapped roles.
// - A possible play from the waste cannot be kept, because a deal can cover the card. That is why the comparison waits
//   until both sequences have removed that card from the waste.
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
 * Whether `pile` is a safe choice of foundation for this card.
 *
 * Two foundations need a card of this rank and suit. If this card goes to `pile`, the other foundation must use the
 * twin (the other copy of the card). The choice is safe if the other foundation never has to wait for the twin.
 */
function isRightFoundation(table: Table, card: Face, pile: Foundation, stock: readonly Face[]): boolean {
  const foundationsFor = RULES[table.rules].foundationsFor[card.suit];
  // If both foundations end with this rank, no card will go on top of this one, so the choice does not matter. Under
  // the strict rules, a king foundation opens only after the odd foundation has its King, so there is no choice at all.
  if (foundationsFor[card.rank].every(({ ranks }) => ranks.at(-1) === card.rank)) return true;
  if (copiesOf(card, stock) > 0) return false;
  // The twin is not in the stock, so check whether it is buried anywhere in the waste. If not, it is already played or
  // can be played at any time, so the choice is safe.
  const twinHeight = table.waste.slice(0, -1).findIndex((buried) => sameFace(buried, card));
  if (twinHeight < 0) return true;

  // The twin is buried in the waste. The choice is still safe if the other foundation first needs a lower rank whose
  // unplayed copies are all buried deeper than the twin. For example, the twin is a 5, the odd foundation still needs a
  // 3, and the only unplayed 3 lies under that 5. The 5 is then uncovered before the foundation is ready for it.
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

/**
 * Returns a play for the first card in `available` that has a legal and safe choice of foundation (see
 * `isRightFoundation`). Returns `null` if no card has one.
 */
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
 * Whether it is harmless to remove `top`, the waste's top card, now rather than later. Both of these must hold:
 * - Its twin (the other copy of the card) is not in the stock.
 * - A series of plays of the `available` cards can put `top` on a foundation, and also its twin if that is available.
 *   Each of those plays must pass `isRightFoundation`.
 *
 * Removing any card from the waste costs one play. This card is itself playable, so it supplies the play that it costs.
 * No other card loses its place on a foundation.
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
  // List the cards to try: the waste's top card first, and then the reserve cards by rising rank.
  //
  // While the stock has cards, a play is safe only if the waste's top card can reach a foundation (see
  // `isSafeToRemove`). Only cards of the same suit can help it get there, so the other suits are then left out.
  const available = SOURCES.flatMap((from) => {
    const card = cardIn(game, from);
    return card && (stock.length === 0 || card.suit === top?.suit) ? { card, from } : [];
  }).sort((a, b) => Number(b.from === 'waste') - Number(a.from === 'waste') || a.card.rank - b.card.rank);
  // If the waste is empty and the stock is not, no play counts as safe. The emptied reserve would be refilled from the
  // stock, and a safe play must not reveal a hidden card.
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
