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

// Finds safe plays: plays that never turn a winnable game into a lost one, whatever the order of the stock. The method
// is a dominance argument, with no search.
//
// The **available** cards are the reserve cards and the top card of the waste. A card's **twin** is the other card with
// the same face.
//
// Every play removes the top card of the waste: that card is either played, or moves into the emptied reserve. If the
// waste is empty, a play is equivalent to a deal followed by such a play. Once the stock and the waste are both empty,
// the game is won, as `search/last-dig.ts` shows. So a game is lost only when there is no play left with which to
// remove the next waste card.
//
// Compare two sequences of moves that have removed the same cards from the waste. They have made equally many plays, so
// the better one is the one with more plays still possible. A possible play stays possible once its card is in a
// reserve, because nothing covers a reserve. Only its twin can take its place on the foundation, and then the two cards
// have merely swapped roles. (While the card is in the waste, a deal can cover it. That is why the sequences are
// compared only after both have removed it.)
//
// A play can reduce the number of possible plays in two ways. It is safe if it does neither.
//
// 1. It can put a card on the wrong one of its two foundations. `isRightFoundation` rules that out.
// 2. It can be spent on removing a card that would be better left in the waste. `isSafeToRemove` rules that out. With
// an empty stock there is no such choice, because every sequence must remove that card next.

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
 * Two foundations need each face. Returns `true` if playing this copy to `pile` is safe, because the other foundation
 * will not have to wait any longer for its own copy.
 */
function isRightFoundation(table: Table, card: Face, pile: Foundation, stock: readonly Face[]): boolean {
  const foundationsFor = RULES[table.rules].foundationsFor[card.suit];
  // If this rank is the last on both foundations, the two copies are interchangeable. That holds under the strict rules
  // too, because there a King never fits both of its foundations at once.
  if (foundationsFor[card.rank].every(({ ranks }) => ranks.at(-1) === card.rank)) return true;
  if (copiesOf(card, stock) > 0) return false;
  // If the twin is already played or is available too, the other foundation can use the twin.
  const twinHeight = table.waste.slice(0, -1).findIndex((buried) => sameFace(buried, card));
  if (twinHeight < 0) return true;

  // The twin is buried. That causes no delay if the other foundation first needs a card whose copies are all buried
  // deeper.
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
 * Whether it is harmless to remove the waste's top card now rather than later. It is, if no copy of that card is in the
 * stock, and safe plays can put every available copy on a foundation. Removing the card then costs one play but also
 * gives one back, and it takes no foundation away from another card.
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
  // While the stock has cards, only cards of the top waste card's suit matter. Try the waste first, and then low ranks
  // first.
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
 * Lists the plays that a UI can make automatically, in order. None of them can cost a win, whatever the order of the
 * stock, and none reveals a card. A state and its view give the same list. {@link playTurn} makes these plays.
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

/** Makes only the {@link safePlays}, as one turn, for a Finish button. If there are none, it returns the same state. */
export function playTurn(state: GameState): GameState;
/**
 * Plays an action and then the {@link safePlays}, which are marked as automatic. One {@link undo} undoes them all.
 *
 * @throws The refusal that {@link checkAction} gives. That includes `malformed-action` if `action` is `undefined`.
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
