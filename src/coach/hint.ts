import type { Details } from '../base/details.js';
import { advisor } from '../bots/advisor.js';
import { type Card, type Face, faceName } from '../cards/card.js';
import type { Action } from '../game/actions.js';
import type { PlayerView } from '../game/state.js';
import { pileCards } from '../table/pile-cards.js';
import { describeAction } from '../table/speech.js';
import { drawbackOf, explainPassedOver, findPassedOver, type PassedOver } from './passed-over.js';
import { type RatedAction, rateActions } from './rate-actions.js';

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
  /** The action and its reason, in words that a player can follow. */
  readonly message: string;
  /** The chance of winning with good play, from 0 to 1. It is an estimate until the last few cards of the stock. */
  readonly winChance: number;
  /** What the message says, as data. Every hint from this package has it. */
  readonly details?: HintDetails;
}

function codeFor(view: PlayerView, rated: readonly RatedAction[]): HintCode {
  const [{ action, winChance }] = rated;
  if (winChance === 0) return 'no-win';
  if (winChance === 1) return 'sure-win';
  if (action.type === 'deal') {
    if (rated.length === 1) return 'only-move';
    return view.waste.length > 0 ? 'bury-card' : 'see-next-card';
  }
  if (action.from === 'waste') return 'play-from-waste';
  return view.waste.length > 1 && advisor().board.load(view).topIsIdle() ? 'dig' : 'rescue-card';
}

function explain(code: HintCode, view: PlayerView): string {
  const [top, under] = [-1, -2].map((place) => view.waste.at(place)).map((card) => card && faceName(card));
  return {
    'sure-win': 'The game can be won for certain from there.',
    'no-win': 'No order of plays wins any more.',
    'only-move': 'No card can be played.',
    'see-next-card':
      'A card played now would be replaced by an unseen one. Deal first: you can still play it afterwards, if you want the new card in its place.',
    'bury-card': `The ${top} can wait in the waste. Each play from a reserve lifts one card out of the waste, so save those plays for cards that you need sooner.`,
    'play-from-waste': 'That keeps it from being buried, and takes up no reserve.',
    dig: `That moves the ${top} to the reserve, and uncovers the ${under}.`,
    'rescue-card': `That moves the ${top} to the reserve before it is buried.`,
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
  const rated = rateActions(view);
  if (rated.length === 0) return null;
  const [{ action, winChance }] = rated;
  const code = codeFor(view, rated);
  const found = code === 'no-win' ? null : findPassedOver(view, rated);
  // When two plays both win for certain, there is nothing to explain.
  const passedOver = found?.winChance === 1 ? null : found;
  const drawback = passedOver && drawbackOf(view, action, passedOver);

  const sentences = [describeAction(view, action), explain(code, view)];
  if (drawback && code === 'bury-card') sentences.pop();
  if (drawback) sentences.push(explainPassedOver(drawback, passedOver, winChance));
  const wasteCard = view.waste.at(-1);
  const details: HintDetails = {
    reason: drawback ?? code,
    ...(action.type !== 'deal' && {
      card: { ...(pileCards(view, action.from).at(-1) as Card) },
      pile: action.to,
    }),
    ...(wasteCard && { wasteCard: { ...wasteCard } }),
    ...(code === 'dig' && { uncovered: { ...(view.waste.at(-2) as Card) } }),
    ...(passedOver && { passedOver }),
  };
  return { action, code, message: sentences.join(' '), winChance, details };
}
