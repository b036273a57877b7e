import type { Face, FoundationId, Rank, Source } from '../base/names.js';
import { type Card, copiesOf, sameFace } from '../cards/card.js';
import { cardsBesides } from '../cards/deck.js';
import { SOURCES } from '../rules/piles.js';
import { type Foundation, RULES } from '../rules/rules.js';
import { type Action, marked, moveToFoundation } from './actions.js';
import { afterAction, play } from './apply.js';
import { misfit, statusOf } from './legality.js';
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

// Plays that give up no win, whatever the order of the stock.
//
// Until the waste and the stock are empty, every play takes the top card off the waste: that card is played, or it
// fills the reserve. With no waste, a play is a deal and then such a play. Once both are empty, the game is won, as
// `last-dig.ts` shows. Call the reserve cards and the waste's top card **at hand**.
//
// So a game is lost only when no play is left to take the next card. Two lines that have taken the same cards off the
// waste have made equally many plays, and the better one is that with more plays still in store. A play in store stays
// there: its card lies in a reserve, or goes to one, and nothing covers a reserve. Only its twin can take its place on
// the pile, and then the two like cards have merely swapped roles. So a safe play that is not made stays available,
// once its card is off the waste. Until then a deal can cover it, which is why the lines are compared after that.
//
// A play can leave fewer in store than another line has in two ways, and is safe if it does neither.
//
// 1. It can put a card on the wrong one of its two piles. `isSettled` rules that out.
// 2. It can spend a play on a card that had better stay in the waste. With the stock out there is no such choice, since
//    every line must take that card next. Before that, `isFreeToTake` rules it out.

/** A card at hand, and the pile that it lies on. */
interface CardAtHand {
  readonly card: Card;
  readonly from: Source;
}

/** Whether a foundation has still to get a card of this rank. */
function lacks(table: Table, { id, ranks }: Foundation, rank: Rank): boolean {
  return ranks.includes(rank, table.foundations[id].length);
}

/** Whether a card at hand can go on this pile without keeping its other pile waiting. */
function isSettled(table: Table, card: Face, pile: Foundation, stock: readonly Face[]): boolean {
  const takers = RULES[table.rules].takers[card.suit];
  // Where nothing is built on the card in either pile, any line can swap its two copies. A strict king pile waits for
  // the odd pile's King, but for that reason a King never fits both, and there is no wrong one to choose.
  if (takers[card.rank].every(({ ranks }) => ranks.at(-1) === card.rank)) return true;
  if (copiesOf(card, stock) > 0) return false;
  // A twin that is played, or at hand too, serves the other pile.
  const twinHeight = table.waste.slice(0, -1).findIndex((buried) => sameFace(buried, card));
  if (twinHeight < 0) return true;

  // A buried twin is at hand in time if the other pile first needs a card whose copies all lie deeper still.
  const deeper = table.waste.slice(0, twinHeight);
  const [other] = takers[card.rank].filter((each) => each !== pile);
  return other.ranks.some((rank) => {
    const unplayed = takers[rank].filter((each) => lacks(table, each, rank)).length;
    return (
      rank < card.rank &&
      lacks(table, other, rank) &&
      copiesOf({ rank, suit: card.suit }, deeper) === unplayed
    );
  });
}

/** The first of these cards that has a settled play. One that fits both its piles takes the first. */
function settledPlay(
  table: Table,
  atHand: readonly CardAtHand[],
  stock: readonly Face[],
): (CardAtHand & { to: FoundationId }) | null {
  for (const { card, from } of atHand) {
    const takers = RULES[table.rules].takers[card.suit][card.rank];
    const pile = takers.find((each) => !misfit(table, card, each) && isSettled(table, card, each, stock));
    if (pile) return { card, from, to: pile.id };
  }
  return null;
}

/**
 * Whether settled plays would play each copy of the waste's card that a line can have before it takes that card. Those
 * are the copies at hand, as long as none is in the stock. Taking the card now then adds one card and one play to each
 * position of a line that leaves it for later. It takes a place from no other card, since a twin has its own place too.
 */
function isFreeToTake(
  table: Table,
  top: Card,
  atHand: readonly CardAtHand[],
  stock: readonly Face[],
): boolean {
  if (copiesOf(top, stock) > 0) return false;
  if (!atHand.some(({ card }) => sameFace(card, top))) return true;
  const settled = settledPlay(table, atHand, stock);
  if (!settled) return false;
  const foundations = {
    ...table.foundations,
    [settled.to]: [...table.foundations[settled.to], settled.card],
  };
  return isFreeToTake(
    { ...table, foundations },
    top,
    atHand.filter(({ from }) => from !== settled.from),
    stock,
  );
}

function nextSafePlay(game: Admitted, stock: readonly Face[]): Action | null {
  // A view in the middle of an action has no plays until the rest of it has come.
  if (reserveAwaitingRefill(game)) return null;
  const top = game.waste.at(-1);
  // Only its own suit can help the waste's card to a pile. That card comes first, and then the lowest.
  const atHand = SOURCES.flatMap((from) => {
    const card = cardIn(game, from);
    return card && (stock.length === 0 || card.suit === top?.suit) ? { card, from } : [];
  }).sort((a, b) => Number(b.from === 'waste') - Number(a.from === 'waste') || a.card.rank - b.card.rank);
  // With a stock and no waste, a play would turn up a card.
  const mayPlay = stock.length === 0 || (top && isFreeToTake(game, top, atHand, stock));
  const settled = mayPlay && settledPlay(game, atHand, stock);
  return settled ? moveToFoundation(settled.from, settled.to) : null;
}

/** The safe plays in order, and the game after them, which records them as automatic. */
function playSafely<Game extends StateOrView>(
  start: Admitted<Game>,
): { actions: Action[]; end: Admitted<Game> } {
  const stock = cardsBesides(visibleCards(start));
  const actions: Action[] = [];
  let end = start;
  for (let action = nextSafePlay(end, stock); action; action = nextSafePlay(end, stock)) {
    actions.push(action);
    end = afterAction(end, marked(action, true), undefined);
  }
  return { actions, end };
}

/**
 * The plays that a UI can make by itself, in order. None of them gives up a win, under any order of the stock, and none
 * turns up a card. A state and its view give the same. {@link playTurn} makes them.
 */
export function safePlays(game: StateOrView): Action[] {
  return playSafely(admitFrozen(game)).actions;
}

/** The {@link safePlays}, if they win the game, and otherwise `null`. For a game that is already won, the list is empty. */
export function finishingActions(game: StateOrView): Action[] | null {
  const admitted = admitFrozen(game);
  if (stockCount(admitted) > 0) return null;
  const { actions, end } = playSafely(admitted);
  return statusOf(end) === 'won' ? actions : null;
}

/** Makes only the {@link safePlays}, as one turn, for a Finish button. If there are none, it returns the same state. */
export function playTurn(state: GameState): GameState;
/**
 * Plays an action, and then the {@link safePlays} as automatic ones. One {@link undo} takes them all back.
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
