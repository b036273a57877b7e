import { type Card, type Face, faceName, sameFace } from '../cards/card.js';
import type { Action } from '../game/actions.js';
import type { PlayerView } from '../game/state.js';
import { type FoundationId, pileName } from '../rules/piles.js';
import { RULES } from '../rules/rules.js';
import { faceAt, pileCards } from '../table/pile-cards.js';
import type { RatedAction } from './rate-actions.js';

/** The play that a player would expect in place of a hint. */
export interface PassedOver {
  /** That play. */
  readonly action: Extract<Action, { type: 'moveToFoundation' }>;
  /** Its card. */
  readonly card: Face;
  /** Its chance of winning, to set beside the hint's. */
  readonly winChance: number;
  /** The card's other foundation, which that play would leave to the other copy. */
  readonly otherPile: FoundationId;
  /** Where that other copy is. */
  readonly twin: 'stock' | 'waste' | 'reserve' | 'foundation';
  /** The reserve card that could follow this one on the other foundation. */
  readonly follower?: Face;
}

/** What the play that was passed over would give up. */
export type Drawback = 'follower-waits' | 'other-pile-waits' | 'twin-needs-place' | 'no-clear-drawback';

function findTwin(view: PlayerView, card: Card, from: string, otherPile: FoundationId): PassedOver['twin'] {
  // The card itself lies in the reserves or the waste, so the twin is there only if both together hold two.
  const copiesIn = (cards: readonly (Card | null)[]): number =>
    cards.filter((each) => sameFace(each, card)).length;
  const [inReserves, inWaste] = [copiesIn(view.reserves), copiesIn(view.waste)];
  if (inReserves + inWaste < 2) return copiesIn(view.foundations[otherPile]) > 0 ? 'foundation' : 'stock';
  return inWaste > Number(from === 'waste') ? 'waste' : 'reserve';
}

/** The best play of the waste's card if the hint leaves that card, or else the hinted card's other pile. */
export function findPassedOver(
  view: PlayerView,
  [best, ...others]: readonly RatedAction[],
): PassedOver | null {
  const playFrom = (from: string | null): RatedAction | undefined =>
    others.find(({ action }) => action.type !== 'deal' && action.from === from);
  const rated = playFrom('waste') ?? playFrom(best.action.type === 'deal' ? null : best.action.from);
  if (!rated) return null;

  const action = rated.action as PassedOver['action'];
  const card = pileCards(view, action.from).at(-1) as Card;
  const [other] = RULES[view.rules].takers[card.suit][card.rank].filter(({ id }) => id !== action.to);
  const next = faceAt(view, other.id, other.ranks.indexOf(card.rank) + 1);
  const hasFollower = next && view.reserves.some((each) => sameFace(each, next));
  return {
    action,
    card: { ...card },
    winChance: rated.winChance,
    otherPile: other.id,
    twin: findTwin(view, card, action.from, other.id),
    ...(hasFollower && { follower: next }),
  };
}

export function drawbackOf(
  view: PlayerView,
  hinted: Action,
  { card, otherPile, twin, follower }: PassedOver,
): Drawback {
  if (twin === 'reserve' || twin === 'foundation') return 'no-clear-drawback';
  if (follower) return 'follower-waits';
  const isLastOfPile = RULES[view.rules].takers[card.suit][card.rank].some(
    ({ id, ranks }) => id === otherPile && ranks.at(-1) === card.rank,
  );
  if (!isLastOfPile) return 'other-pile-waits';
  return hinted.type === 'deal' && twin === 'stock' ? 'twin-needs-place' : 'no-clear-drawback';
}

/** A chance in words. Only what is certain is called 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return 'under 1%';
  return rounded === 100 && chance < 1 ? 'over 99%' : `${rounded}%`;
}

export function explainPassedOver(drawback: Drawback, passed: PassedOver, hintChance: number): string {
  const play = `Playing the ${faceName(passed.card)} to the ${pileName(passed.action.to)}`;
  const where = passed.twin === 'stock' ? 'still in the stock' : 'buried in the waste';
  const twin = `the other ${faceName(passed.card)}, which is ${where}`;
  const cost = {
    'follower-waits': `${play} would leave the ${passed.follower && faceName(passed.follower)} in its reserve, waiting for ${twin}. `,
    'other-pile-waits': `${play} would leave the ${pileName(passed.otherPile)} waiting for ${twin}. `,
    'twin-needs-place': `${play} would take the one place that is open for ${twin}. `,
    'no-clear-drawback': '',
  }[drawback];
  const subject = cost ? 'That' : play;
  const [theirs, ours] = [percent(passed.winChance), percent(hintChance)];
  return (
    cost +
    (theirs === ours
      ? `${subject} would be about as good${cost ? ', though' : ''}.`
      : `${subject} would lower your chance from ${ours} to ${theirs}.`)
  );
}
