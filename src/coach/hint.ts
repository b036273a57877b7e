import { runWork, type Work } from '../base/work.js';
import { type Card, faceName } from '../cards/card.js';
import type { Action } from '../game/actions.js';
import { judge, listActions, type Play, statusOf } from '../game/legality.js';
import { cardIn, type PlayerView } from '../game/state.js';
import { admitWholeView } from '../game/validity/admission.js';
import { sentenceOf } from '../table/speech.js';
import { Analysis } from './analysis.js';
import type { Advice, HintCode, HintDetails } from './hint-details.js';
import { findDrawback } from './passed-over.js';

/** Advice for a player. */
export interface Hint {
  /** The advised action. */
  readonly action: Action;
  /** Identifies the kind of advice. Codes stay the same between releases. */
  readonly code: HintCode;
  /** The advice in English: the action, and one short reason for it. */
  readonly message: string;
  /** The chance of winning with good play, from 0 to 1. It is exactly 0 or 1 only if the result is proven. */
  readonly winChance: number;
  /** The facts in the message as data, so that you can write your own message. */
  readonly details: HintDetails;
}

function adviceFor({ view, best, isWasteCardIdle }: Analysis, winChance: number): Advice {
  const [wasteCard, uncovered] = [-1, -2]
    .map((place) => view.waste.at(place))
    .map((card) => card && { ...card });
  const onWaste = wasteCard && { wasteCard };
  const proof = winChance === 0 ? 'no-win' : winChance === 1 && 'sure-win';
  if (best.type === 'deal') {
    const deal = { kind: 'deal', ...onWaste } as const;
    if (proof) return { ...deal, code: proof };
    if (listActions(view).length === 1) return { ...deal, code: 'only-move' };
    return wasteCard ? { ...deal, code: 'bury-card', wasteCard } : { ...deal, code: 'see-next-card' };
  }
  const card = { ...(cardIn(view, best.from) as Card) };
  const play = { kind: 'play', card, source: best.from, pile: best.to, ...onWaste } as const;
  // If the waste is empty here, so is the stock, because the coach would otherwise have advised a deal. Every remaining
  // card is then in a reserve. Nothing is buried, so the win is certain.
  if (proof || !wasteCard) return { ...play, code: proof || 'sure-win' };
  if (best.from === 'waste') return { ...play, code: 'play-from-waste', wasteCard };
  if (uncovered && isWasteCardIdle) return { ...play, code: 'dig', wasteCard, uncovered };
  return { ...play, code: 'rescue-card', wasteCard };
}

function explainAdvice(advice: Advice): string {
  switch (advice.code) {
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
 * Returns the sentence that gives the reason for a hint. It uses the first of these that applies:
 *
 * 1. The hinted action wins for certain.
 * 2. The hint advises against an obvious play (`details.passedOver`), and that play has a clear drawback.
 * 3. The standard reason for `details.code`.
 */
function explain(details: HintDetails): string {
  const hasDrawback = 'passedOver' in details && details.reason !== 'no-clear-drawback';
  if (!hasDrawback || details.code === 'sure-win') return explainAdvice(details);
  const { action, card, follower } = details.passedOver;
  if (details.reason === 'twin-needs-place')
    return `The one open place is kept for the other ${faceName(card)}.`;
  const isSameCard = details.kind === 'play' && details.source === action.from;
  if (!isSameCard) return `That leaves the ${faceName(card)} free for either of its foundations.`;
  return follower
    ? `That lets the ${faceName(follower)} follow.`
    : `That pile would otherwise wait for the other ${faceName(card)}.`;
}

function* hintFrom(analysis: Analysis): Work<Hint> {
  const { view, best: action } = analysis;
  const winChance = yield* analysis.chanceOf(action);
  const advice = adviceFor(analysis, winChance);
  const drawback = winChance === 0 ? null : yield* findDrawback(analysis);
  const details = { ...advice, reason: advice.code, ...drawback } as HintDetails;
  const message = `${sentenceOf(judge(view, action) as 'deal' | Play)} ${explain(details)}`;
  return { action, code: advice.code, message, winChance, details };
}

/**
 * Advises the best action, with a reason and the chance of winning. Returns `null` if the game is over. The same view
 * always gives the same hint, and its action is the first in {@link rateActions}.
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
  const admitted = admitWholeView(view);
  if (statusOf(admitted) !== 'playing') return null;
  return runWork(Analysis.of(admitted, hintFrom));
}
