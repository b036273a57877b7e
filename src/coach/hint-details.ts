import type { Face, FoundationId, Source } from '../base/names.js';
import type { Drawback } from './passed-over.js';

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

/** The hint is to deal. */
type HintedDeal = {
  readonly kind: 'deal';
  /** The top card of the waste, if it has one. */
  readonly wasteCard?: Face;
};

/** The hint is to play `card` from `source` to `pile`. */
type HintedPlay = {
  readonly kind: 'play';
  readonly card: Face;
  readonly source: Source;
  readonly pile: FoundationId;
  /** The top card of the waste, if it has one. */
  readonly wasteCard?: Face;
};

/** What to play, and the kind of advice that it is. */
export type Advice =
  | (HintedDeal & { readonly code: 'only-move' })
  | (HintedDeal & { readonly code: 'see-next-card' })
  | (HintedDeal & { readonly code: 'bury-card'; readonly wasteCard: Face })
  | (HintedPlay & { readonly code: 'play-from-waste'; readonly wasteCard: Face })
  | (HintedPlay & { readonly code: 'rescue-card'; readonly wasteCard: Face })
  | (HintedPlay & { readonly code: 'dig'; readonly wasteCard: Face; readonly uncovered: Face })
  | ((HintedDeal | HintedPlay) & { readonly code: 'sure-win' })
  | ((HintedDeal | HintedPlay) & { readonly code: 'no-win' });

/**
 * All that is needed to word a hint, as plain JSON. Test `kind`, `code` or `reason`, and the fields that go with it are
 * there. `kind` says whether to deal or to play. `reason` is the `code`, unless the hint passes over an obvious play:
 * then it says what that play, `passedOver`, would give up.
 *
 * | Field | Is there | Holds |
 * |---|---|---|
 * | `kind`, `code`, `reason` | Always | `deal` or `play`, the {@link HintCode}, and the reason. |
 * | `card`, `source`, `pile` | For a play | The card, where it lies, and where it goes. |
 * | `wasteCard` | If the waste has a card | Its top card. |
 * | `uncovered` | For `dig` | The card under that. |
 * | `passedOver` | If `reason` is not the code | A {@link PassedOver}. |
 */
export type HintDetails =
  | { [Code in HintCode]: Extract<Advice, { code: Code }> & { readonly reason: Code } }[HintCode]
  | (Advice & Drawback);
