import { advisor } from '../bots/advisor.js';
import { type Card, faceName } from '../cards/card.js';
import type { Details } from '../details.js';
import type { Action } from '../game/actions.js';
import { checkView } from '../game/check.js';
import { gameStatus, legalActions } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import { seededRandom } from '../random.js';
import { pileName } from '../rules/piles.js';
import { pileCards } from '../table/pile-cards.js';

/** Why a hint suggests its action. */
export type HintCode =
  | 'only-move'
  | 'see-next-card'
  | 'bury-card'
  | 'play-from-waste'
  | 'rescue-card'
  | 'dig'
  | 'sure-win'
  | 'no-win';

/** Advice for a player. */
export interface Hint {
  /** What to do. */
  readonly action: Action;
  /** The stable reason. */
  readonly code: HintCode;
  /** The action and its reason, in words that a player can follow. */
  readonly message: string;
  /** The estimated chance of winning with good play, from 0 to 1. It is exact once the stock is out. */
  readonly winChance: number;
  /** What the message says, as data. Every hint from this package has it. */
  readonly details?: Details;
}

function reason(
  view: PlayerView,
  action: Action,
  winChance: number,
  topIsIdle?: boolean,
): [HintCode, string] {
  if (view.stockCount === 0) {
    return winChance === 1
      ? ['sure-win', 'The game can be won for certain from there.']
      : ['no-win', 'No order of plays wins any more.'];
  }
  const legal = legalActions(view);
  if (legal.length === 1) return ['only-move', 'No card can be played.'];
  const top = view.waste.at(-1);
  if (!top) return ['see-next-card', 'Your plays will keep, and then you can choose what fills a reserve.'];
  if (action.type === 'deal')
    return [
      'bury-card',
      `The ${faceName(top)} can wait in the waste. Keep your plays for a card that needs them more.`,
    ];
  if (action.from === 'waste')
    return ['play-from-waste', 'That keeps it from being buried, and takes up no reserve.'];

  const under = view.waste.at(-2);
  return under && topIsIdle
    ? ['dig', `That moves the ${faceName(top)} to the reserve, and uncovers the ${faceName(under)}.`]
    : ['rescue-card', `That moves the ${faceName(top)} to the reserve before it is buried.`];
}

/**
 * The action that {@link expertBot} would choose, with a reason and the chance of winning. It is `null`
 * only when the game is over, and the same view always gives the same hint.
 *
 * @example
 * ```ts
 * import { createGame, playerView } from 'royal-rendezvous';
 * import { hint } from 'royal-rendezvous/bots';
 *
 * console.log(hint(playerView(createGame({ seed: 1 })))?.message);
 * ```
 */
export function hint(view: PlayerView): Hint | null {
  checkView(view);
  if (gameStatus(view) !== 'playing') return null;
  const { action, winChance, topIsIdle } = advisor().advise(view, seededRandom(view.stockCount));
  const [code, why] = reason(view, action, winChance, topIsIdle);
  const what =
    action.type === 'deal'
      ? 'Deal.'
      : `Play the ${faceName(pileCards(view, action.from).at(-1) as Card)} from ${pileName(action.from)} to the ${pileName(action.to)}.`;
  return { action, code, message: `${what} ${why}`, winChance, details: { reason: code } };
}
