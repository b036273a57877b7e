import { pick } from '../base/random.js';
import { KING } from '../cards/card.js';
import type { Action } from '../game/actions.js';
import { admitPlayable, type Bot } from '../game/bot.js';
import { listActions } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import type { Admitted } from '../game/validity/admission.js';
import { LOW_RANK } from '../rules/counts.js';

/** The waste's card before a reserve's, a pile built by twos before a straight pile, and a deal last. */
function keenest(view: Admitted<PlayerView>): Action {
  const order = (action: Action): number =>
    action.type === 'deal' ? 4 : (action.from === 'waste' ? 0 : 2) + Number(action.to.startsWith('straight'));
  return listActions(view).reduce((best, action) => (order(action) < order(best) ? action : best));
}

/** Picks uniformly among the legal actions. */
export const randomBot: Bot = (view, random) => {
  const legal = listActions(admitPlayable(view));
  return legal[pick(random, legal.length)];
};

/** Plays whatever it can, from the waste first and to the by-twos piles first. */
export const greedyBot: Bot = (view) => keenest(admitPlayable(view));

/**
 * The traditional tip. Until the stock is out, it plays a reserve card only to save a 7 or lower from the
 * waste, and lets higher cards be buried.
 */
export const lowCardBot: Bot = (view) => {
  const action = keenest(admitPlayable(view));
  const isLow = (view.waste.at(-1)?.rank ?? KING) <= LOW_RANK;
  return view.stockCount === 0 || isLow || (action.type !== 'deal' && action.from === 'waste')
    ? action
    : { type: 'deal' };
};
