import type { Face, FoundationId } from '../base/names.js';
import { type Card, faceName, sameFace } from '../cards/card.js';
import type { Action } from '../game/actions.js';
import type { Admitted } from '../game/gate.js';
import { cardIn, type PlayerView } from '../game/state.js';
import { pileName } from '../rules/piles.js';
import { RULES } from '../rules/rules.js';
import { faceAt } from '../table/pile-cards.js';
import type { RatedAction, Ratings } from './rate-actions.js';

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

function findTwin(
  view: Admitted<PlayerView>,
  card: Card,
  from: string,
  otherPile: FoundationId,
): PassedOver['twin'] {
  // The card itself lies in the reserves or the waste, so the twin is there only if both together hold two.
  const copiesIn = (cards: readonly (Card | null)[]): number =>
    cards.filter((each) => sameFace(each, card)).length;
  const [inReserves, inWaste] = [copiesIn(view.reserves), copiesIn(view.waste)];
  if (inReserves + inWaste < 2) return copiesIn(view.foundations[otherPile]) > 0 ? 'foundation' : 'stock';
  return inWaste > Number(from === 'waste') ? 'waste' : 'reserve';
}

/** The best play of the waste's card if the hint leaves that card, or else the hinted card's other pile. */
export function findPassedOver(view: Admitted<PlayerView>, ratings: Ratings): PassedOver | null {
  const { action: hinted } = ratings.best;
  const playFrom = (from: string): RatedAction | undefined =>
    ratings.others((action) => action.type !== 'deal' && action.from === from)[0];
  const rated = playFrom('waste') ?? (hinted.type === 'deal' ? undefined : playFrom(hinted.from));
  if (!rated) return null;

  const action = rated.action as PassedOver['action'];
  const card = cardIn(view, action.from) as Card;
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
  view: Admitted<PlayerView>,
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

/** A drawback as the reason for a hint, or `null` for one that cannot be named. */
export function explainDrawback(drawback: Drawback, passed: PassedOver, hinted: Action): string | null {
  const card = faceName(passed.card);
  if (drawback === 'no-clear-drawback') return null;
  if (drawback === 'twin-needs-place') return `The one open place is kept for the other ${card}.`;
  const isSameCard = hinted.type !== 'deal' && hinted.from === passed.action.from;
  if (!isSameCard) return `The ${card} is kept for the ${pileName(passed.otherPile)}.`;
  return passed.follower
    ? `That lets the ${faceName(passed.follower)} follow.`
    : `That pile would otherwise wait for the other ${card}.`;
}
