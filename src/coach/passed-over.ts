import type { Face, FoundationId, Source } from '../base/names.js';
import type { Work } from '../base/work.js';
import { type Card, copiesOf, sameFace } from '../cards/card.js';
import { type Action, sameAction } from '../game/actions.js';
import type { PlayerView } from '../game/state.js';
import { cardIn } from '../game/state.js';
import type { Admitted } from '../game/validity/admission.js';
import { RULES } from '../rules/rules.js';
import { faceAt } from '../table/pile-cards.js';
import type { Analysis } from './analysis.js';
import { type RatedAction, rate } from './rate-actions.js';

/** An obvious play that a hint advises against. */
export interface PassedOver {
  /** The obvious play. */
  readonly action: Extract<Action, { type: 'moveToFoundation' }>;
  /** The card that the obvious play would move. */
  readonly card: Face;
  /** The chance of winning after the obvious play, to compare with the hint's chance. */
  readonly winChance: number;
  /**
   * The card's other foundation. Each card has two copies, and two foundations need one copy each. The obvious play
   * uses one of those foundations, and this is the other. After that play, only the second copy can go here.
   */
  readonly otherPile: FoundationId;
  /** Where the card's second copy is. */
  readonly twin: 'stock' | 'waste' | 'reserve' | 'foundation';
  /** The card that `otherPile` needs next after `card`. This field is present only if that card is in a reserve. */
  readonly follower?: Face;
}

/** An obvious play that a hint advises against, and the reason why it is worse. */
export type Drawback =
  | { readonly reason: 'follower-waits'; readonly passedOver: PassedOver & { readonly follower: Face } }
  | { readonly reason: 'other-pile-waits'; readonly passedOver: PassedOver }
  | { readonly reason: 'twin-needs-place'; readonly passedOver: PassedOver }
  | { readonly reason: 'no-clear-drawback'; readonly passedOver: PassedOver };

function findTwin(
  view: Admitted<PlayerView>,
  card: Card,
  from: string,
  otherPile: FoundationId,
): PassedOver['twin'] {
  // Count the copies of `card` in the reserves and the waste. The count includes `card` itself. So a count of 1 means
  // that its twin (the second copy) is elsewhere: on a foundation or in the stock.
  const [inReserves, inWaste] = [copiesOf(card, view.reserves), copiesOf(card, view.waste)];
  if (inReserves + inWaste < 2)
    return copiesOf(card, view.foundations[otherPile]) > 0 ? 'foundation' : 'stock';
  return inWaste > Number(from === 'waste') ? 'waste' : 'reserve';
}

function describePlay(view: Admitted<PlayerView>, rated: RatedAction): PassedOver {
  const action = rated.action as PassedOver['action'];
  const card = cardIn(view, action.from) as Card;
  const [other] = RULES[view.rules].foundationsFor[card.suit][card.rank].filter(({ id }) => id !== action.to);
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

function nameDrawback(view: Admitted<PlayerView>, hinted: Action, passedOver: PassedOver): Drawback {
  const { card, otherPile, twin, follower } = passedOver;
  if (twin === 'reserve' || twin === 'foundation') return { reason: 'no-clear-drawback', passedOver };
  if (follower) return { reason: 'follower-waits', passedOver: { ...passedOver, follower } };
  const isLastOfPile = RULES[view.rules].foundationsFor[card.suit][card.rank].some(
    ({ id, ranks }) => id === otherPile && ranks.at(-1) === card.rank,
  );
  if (!isLastOfPile) return { reason: 'other-pile-waits', passedOver };
  const isPlaceKept = hinted.type === 'deal' && twin === 'stock';
  return { reason: isPlaceKept ? 'twin-needs-place' : 'no-clear-drawback', passedOver };
}

/**
 * Finds a play that looks obvious but that the hint does not advise, and says what is wrong with it. Returns `null` if
 * there is no such play. The obvious play is the first of these that exists:
 *
 * 1. The best play of the waste's top card, not counting the hinted action.
 * 2. A play of the hinted card to its other foundation.
 */
export function* findDrawback(analysis: Analysis): Work<Drawback | null> {
  const { view, best } = analysis;
  const otherPlaysFrom = (from: Source): Work<RatedAction[]> =>
    rate(analysis, (action) => action.type !== 'deal' && action.from === from && !sameAction(action, best));
  let [expected] = yield* otherPlaysFrom('waste');
  if (!expected && best.type !== 'deal') [expected] = yield* otherPlaysFrom(best.from);
  // There is nothing to explain if there is no obvious play, or if that play is certain to win.
  if (!expected || expected.winChance === 1) return null;
  return nameDrawback(view, best, describePlay(view, expected));
}
