import type { Face } from '../base/names.js';
import { advisor } from '../bots/advisor.js';
import { type Card, faceName } from '../cards/card.js';
import type { Action } from '../game/actions.js';
import { type Admitted, admitView } from '../game/gate.js';
import { judge, type Play } from '../game/legality.js';
import { cardIn, type PlayerView } from '../game/state.js';
import { sentenceOf } from '../table/speech.js';
import {
  type Drawback,
  drawbackOf,
  explainDrawback,
  findPassedOver,
  type PassedOver,
} from './passed-over.js';
import { checkedActions, type RatedAction, Ratings } from './rate-actions.js';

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

/** What a hint's message says, as data. Its `card` is the one to play. */
export interface HintDetails {
  readonly reason: string;
  /** The top card of the waste. */
  readonly wasteCard?: Face;
  /** The card under that, when the hint digs for it. */
  readonly uncovered?: Face;
  /** The obvious play that the hint passes over. `reason` then says what that would give up. */
  readonly passedOver?: PassedOver;
}

/** Advice for a player. */
export interface Hint {
  /** What to do. */
  readonly action: Action;
  /** The stable reason. */
  readonly code: HintCode;
  /** The action and one short reason. */
  readonly message: string;
  /** The chance of winning with good play, from 0 to 1. Only a proof gives 0 or 1. */
  readonly winChance: number;
  /** What the message says and more, as data. Every hint from this package has it. */
  readonly details?: HintDetails;
}

type Advice =
  | { reason: 'only-move' | 'see-next-card' | 'play-from-waste' | 'sure-win' | 'no-win' }
  | { reason: 'bury-card' | 'rescue-card'; wasteCard: Face }
  | { reason: 'dig'; wasteCard: Face; uncovered: Face };

/** What kind of advice the best action is. The view must be on the advisor's board. */
function adviceFor(
  view: Admitted<PlayerView>,
  { action, winChance }: RatedAction,
  isOnlyMove: boolean,
): Advice {
  const [wasteCard, uncovered] = [-1, -2]
    .map((place) => view.waste.at(place))
    .map((card) => card && { ...card });
  const onWaste = wasteCard && { wasteCard };
  const proof = winChance === 0 ? 'no-win' : winChance === 1 && 'sure-win';
  if (action.type === 'deal') {
    if (proof || isOnlyMove) return { reason: proof || 'only-move', ...onWaste };
    return wasteCard ? { reason: 'bury-card', wasteCard } : { reason: 'see-next-card' };
  }
  const play = { card: { ...(cardIn(view, action.from) as Card) }, pile: action.to, ...onWaste };
  // A play with no card on the waste is advised only once the stock is out too, and then the win is sure.
  if (proof || !wasteCard) return { reason: proof || 'sure-win', ...play };
  if (action.from === 'waste') return { reason: 'play-from-waste', ...play };
  if (uncovered && advisor().board.topIsIdle()) return { reason: 'dig', ...play, wasteCard, uncovered };
  return { reason: 'rescue-card', ...play, wasteCard };
}

function drawbackDetails(reason: Drawback, passedOver: PassedOver): HintDetails {
  if (reason !== 'follower-waits') return { reason, passedOver };
  return { reason, passedOver: { ...passedOver, follower: passedOver.follower as Face } };
}

function explain(advice: Advice): string {
  switch (advice.reason) {
    case 'sure-win':
      return 'That wins for certain.';
    case 'no-win':
      return 'The game is lost, whatever is played.';
    case 'only-move':
      return 'Nothing can be played.';
    case 'see-next-card':
      return 'That shows the next card before it fills a reserve.';
    case 'bury-card':
      return `The ${faceName(advice.wasteCard)} can wait, so save your plays for other cards.`;
    case 'play-from-waste':
      return 'That keeps it from being buried.';
    case 'dig':
      return `That uncovers the ${faceName(advice.uncovered)}.`;
    case 'rescue-card':
      return `That saves the ${faceName(advice.wasteCard)} from being buried.`;
  }
}

/**
 * The first action of {@link rateActions}, with its reason. It is `null` only when the game is over, and the same
 * view always gives the same hint.
 *
 * @example
 * ```ts
 * import { createGame, playerView } from 'royal-rendezvous';
 * import { hint } from 'royal-rendezvous/bots';
 *
 * console.log(hint(playerView(createGame({ seed: 1 })))?.message);
 * ```
 */
export function hint(given: PlayerView): Hint | null {
  const view = admitView(given);
  const legal = checkedActions(view);
  if (legal.length === 0) return null;
  const ratings = new Ratings(view, legal);
  const { action, winChance } = ratings.best;
  const found = winChance === 0 ? null : findPassedOver(view, ratings);
  const advice = adviceFor(view, ratings.best, legal.length === 1);
  // When two plays both win for certain, there is nothing to explain.
  const passedOver = found?.winChance === 1 ? null : found;
  const drawback = passedOver && drawbackOf(view, action, passedOver);

  const reason =
    (drawback && winChance < 1 && explainDrawback(drawback, passedOver, action)) || explain(advice);
  return {
    action,
    code: advice.reason,
    message: `${sentenceOf(judge(view, action) as 'deal' | Play)} ${reason}`,
    winChance,
    details: { ...advice, ...(drawback && drawbackDetails(drawback, passedOver)) },
  };
}
