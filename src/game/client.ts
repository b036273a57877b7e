import { fail } from '../base/errors.js';
import { failType, quote } from '../base/input.js';
import { checkOptions } from '../base/options.js';
import { CARDS } from '../cards/card.js';
import { cardsBesides } from '../cards/deck.js';
import { readVariant, VARIANT_OPTIONS, type VariantOptions } from '../rules/variant.js';
import type { Action } from './actions.js';
import { afterAction } from './apply.js';
import { startGame } from './create.js';
import { cardFromStock } from './log.js';
import { type Position, readFaceUp } from './position.js';
import { type PlayerView, visibleCards } from './state.js';
import { admitWholeView } from './validity/admission.js';
import { checkRefills } from './validity/check-table.js';
import { viewOf } from './view.js';

/** Describes the face-up cards, for {@link createView}. */
export interface ViewOptions extends VariantOptions, Pick<Position, 'reserves'> {
  /** The waste, from the bottom up. The default is an empty waste. */
  readonly waste?: Position['waste'] | undefined;
  /**
   * The cards on each foundation. You may give just the top card, and the cards under it are filled in. A foundation
   * that you omit has only the cards that it starts the game with.
   */
  readonly foundations?: Position['foundations'] | undefined;
  /**
   * The number of cards in the stock. It is required if the waste has cards, and is used only to check your input.
   * Every card that you do not list is assumed to be in the stock, so this count catches a card missing from `waste`.
   */
  readonly stockCount?: number | undefined;
}

/**
 * Builds a view from the face-up cards alone. Use it when you do not know the order of the stock, as in a game with
 * real cards.
 *
 * Every card that you do not list is assumed to be in the stock. The view has 16 reserves unless you pass
 * `reserveCount`. Its log starts at this position.
 *
 * @throws `wrong-deck` if a card occurs more than twice. `invalid-position` if a foundation is out of order, if a
 * reserve is empty although there are cards to refill it, or if `stockCount` is missing or wrong.
 *
 * @example
 * ```ts
 * import { createView } from 'royal-rendezvous';
 * import { hint } from 'royal-rendezvous/bots';
 *
 * const reserves = '3D 5H JC KH 5S 5H KC KC 8D JD 8C 6C 6H TC 8D 4C';
 * hint(createView({ waste: 'JS 4H', reserves, foundations: { 'odd-clubs': '3C' }, stockCount: 73 }));
 * ```
 */
export function createView(options: ViewOptions): PlayerView {
  checkOptions(options, {
    reserves: true,
    waste: true,
    foundations: true,
    stockCount: true,
    ...VARIANT_OPTIONS,
  });
  const { rules, reserveCount } = readVariant(options);
  const { waste = [], reserves, foundations = {} } = options;
  const faceUp = readFaceUp({ waste, reserves, foundations }, rules, reserveCount);
  const stock = cardsBesides(visibleCards(faceUp));
  checkRefills(faceUp.reserves, stock.length + faceUp.waste.length);
  const view = viewOf(startGame({ ...faceUp, stock }, rules, null));
  if (options.stockCount === undefined && faceUp.waste.length > 0)
    failType('stockCount', 'a stockCount, since the waste has cards', undefined, 'invalid-position');
  const { stockCount = stock.length } = options;
  if (stockCount === stock.length) return view;
  const input = quote(stockCount);
  const message = `These cards leave ${stock.length} in the stock, not ${input}.`;
  fail('stock-count', message, { input, least: stock.length, most: stock.length });
}

/**
 * Returns the view after an action, so that a client can show a move before the server confirms it. Returns `null` if
 * the action would reveal a card from the stock, which the client cannot know.
 *
 * @throws A {@link GameError} if the action is illegal, with the code that {@link checkAction} gives.
 */
export function previewAction(view: PlayerView, action: Action): PlayerView | null {
  const before = admitWholeView(view);
  // A view does not know the top card of the stock, so pass an arbitrary card. If the action draws that card, the
  // resulting view is only a guess, so return `null` instead.
  const after = afterAction(before, action, before.stockCount > 0 ? CARDS[0] : undefined);
  return cardFromStock(after.log.slice(before.log.length)) ? null : after;
}
