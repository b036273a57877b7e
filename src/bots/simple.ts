import { pick } from '../base/random.js';
import { KING } from '../cards/card.js';
import type { Action } from '../game/actions.js';
import { admitPlayable, type Bot } from '../game/bot.js';
import { listActions } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import type { Admitted } from '../game/validity/admission.js';
import { LOW_RANK } from '../rules/counts.js';

/**
 * The greedy choice. It prefers any play to a deal, the waste to a reserve, and any other foundation to a straight one.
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
 * A bot that plays a card whenever it can. It prefers the waste's card, and uses a straight foundation only as a last
 * resort.
 */
export const greedyBot: Bot = (view) => greedyAction(admitPlayable(view));

/**
 * A bot that follows the traditional advice for this game. While the stock has cards, it plays a reserve card only if
 * that moves a 7 or lower from the waste into the reserve. It lets higher cards be buried.
 */
export const lowCardBot: Bot = (view) => {
  const action = greedyAction(admitPlayable(view));
  const isLow = (view.waste.at(-1)?.rank ?? KING) <= LOW_RANK;
  return view.stockCount === 0 || isLow || (action.type !== 'deal' && action.from === 'waste')
    ? action
    : { type: 'deal' };
};
