import type { Details } from '../base/details.js';
import { advisor } from '../bots/advisor.js';
import { type Card, type Face, faceName } from '../cards/card.js';
import type { Action } from '../game/actions.js';
import { judge, type Play } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import { cardIn } from '../game/state.js';
import { sentenceOf } from '../table/speech.js';
import { drawbackOf, explainDrawback, findPassedOver, type PassedOver } from './passed-over.js';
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
export interface HintDetails extends Details {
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

/** The view must be on the advisor's board. */
function codeFor(view: PlayerView, { action, winChance }: RatedAction, isOnlyMove: boolean): HintCode {
  if (winChance === 0) return 'no-win';
  if (winChance === 1) return 'sure-win';
  if (action.type === 'deal') {
    if (isOnlyMove) return 'only-move';
    return view.waste.length > 0 ? 'bury-card' : 'see-next-card';
  }
  if (action.from === 'waste') return 'play-from-waste';
  return view.waste.length > 1 && advisor().board.topIsIdle() ? 'dig' : 'rescue-card';
}

function explain(code: HintCode, view: PlayerView): string {
  const [top, under] = [-1, -2].map((place) => view.waste.at(place)).map((card) => card && faceName(card));
  return {
    'sure-win': 'That wins for certain.',
    'no-win': 'The game is lost, whatever is played.',
    'only-move': 'Nothing can be played.',
    'see-next-card': 'That shows the next card before it fills a reserve.',
    'bury-card': `The ${top} can wait, so save your plays for other cards.`,
    'play-from-waste': 'That keeps it from being buried.',
    dig: `That uncovers the ${under}.`,
    'rescue-card': `That saves the ${top} from being buried.`,
  }[code];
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
export function hint(view: PlayerView): Hint | null {
  const legal = checkedActions(view);
  if (legal.length === 0) return null;
  const ratings = new Ratings(view, legal);
  const { action, winChance } = ratings.best;
  const found = winChance === 0 ? null : findPassedOver(view, ratings);
  const code = codeFor(view, ratings.best, legal.length === 1);
  // When two plays both win for certain, there is nothing to explain.
  const passedOver = found?.winChance === 1 ? null : found;
  const drawback = passedOver && drawbackOf(view, action, passedOver);

  const reason =
    (drawback && code !== 'sure-win' && explainDrawback(drawback, passedOver, action)) || explain(code, view);
  const wasteCard = view.waste.at(-1);
  const details: HintDetails = {
    reason: drawback ?? code,
    ...(action.type !== 'deal' && {
      card: { ...(cardIn(view, action.from) as Card) },
      pile: action.to,
    }),
    ...(wasteCard && { wasteCard: { ...wasteCard } }),
    ...(code === 'dig' && { uncovered: { ...(view.waste.at(-2) as Card) } }),
    ...(passedOver && { passedOver }),
  };
  return {
    action,
    code,
    message: `${sentenceOf(judge(view, action) as 'deal' | Play)} ${reason}`,
    winChance,
    details,
  };
}
