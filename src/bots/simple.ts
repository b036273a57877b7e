import { pick } from '../base/random.js';
import { KING } from '../cards/card.js';
import type { Action } from '../game/actions.js';
import { admitPlayable, type Bot } from '../game/bot.js';
import { listActions } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import type { Admitted } from '../game/validity/admission.js';
import { LOW_RANK } from '../rules/counts.js';

/**
 * Chooses `greedyBot`'s action, which is the first of these that is legal:
 *
 * 1. Play the waste's top card to a foundation that is not straight. (A straight foundation is built A, 2, 3, ...)
 * 2. Play the waste's top card to a straight foundation.
 * 3. Play a reserve card to a foundation that is not straight.
 * 4. Play a reserve card to a straight foundation.
 * 5. Deal.
 */
function greedyAction(view: Admitted<PlayerView>): Action {
  const order = (action: Action): number =>
    action.type === 'deal' ? 4 : (action.from === 'waste' ? 0 : 2) + Number(action.to.startsWith('straight'));
  return listActions(view).reduce((best, action) => (order(action) < order(best) ? action : best));
}

/** A bot that picks uniformly at random among the legal actions. */
export const randomBot: Bot = (view, random) => {
  const legal = listActions(admitPlayable(view));
  return legal[pick(random, legal.length)];
};

/**
 * A bot that plays a card whenever it can. It prefers the waste's top card to a reserve card. If that still leaves a
 * choice, it prefers any other foundation to a straight one (A, 2, 3, ...).
 */
export const greedyBot: Bot = (view) => greedyAction(admitPlayable(view));

/**
 * A bot that follows the traditional advice: keep low cards from being buried in the waste. It plays like
 * {@link greedyBot}, with one exception. While the stock has cards, it plays a reserve card only if the waste's top
 * card is a 7 or lower, since that card then refills the reserve. Otherwise it deals instead.
 */
export const lowCardBot: Bot = (view) => {
  const action = greedyAction(admitPlayable(view));
  const isLow = (view.waste.at(-1)?.rank ?? KING) <= LOW_RANK;
  return view.stockCount === 0 || isLow || (action.type !== 'deal' && action.from === 'waste')
    ? action
    : { type: 'deal' };
};
