import type { Face, FoundationId, Source } from '../base/names.js';
import type { Drawback } from './passed-over.js';

/**
 * Why a hint suggests its action.
 *
 * - `only-move`: deal, because nothing can be played.
 * - `see-next-card`: deal, because the waste is empty, so a play would refill its reserve with an unknown card.
 * - `bury-card`: deal, because the waste's top card can wait.
 * - `play-from-waste`: play the waste's top card before it is covered.
 * - `rescue-card`: play a reserve card, so that the waste's top card moves into that reserve.
 * - `dig`: play a reserve card, to uncover the second card of the waste.
 * - `sure-win`: the action wins for certain.
 * - `no-win`: the game is lost, whatever is played.
 */
export type HintCode =
  | 'only-move'
  | 'see-next-card'
  | 'bury-card'
  | 'play-from-waste'
  | 'rescue-card'
  | 'dig'
  | 'sure-win'
  | 'no-win';

/** The details of a hint that says to deal. */
type HintedDeal = {
  readonly kind: 'deal';
  /** The top card of the waste, if it has one. */
  readonly wasteCard?: Face;
};

/** The details of a hint that says to play `card` from the pile `source` to the foundation `pile`. */
type HintedPlay = {
  readonly kind: 'play';
  readonly card: Face;
  readonly source: Source;
  readonly pile: FoundationId;
  /** The top card of the waste, if it has one. */
  readonly wasteCard?: Face;
};

/** The hinted action's details, together with its `code`. Each code has its own required fields. */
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
 * The facts of a hint as plain JSON, for writing your own message. It is a discriminated union on `kind`, `code` and
 * `reason`.
 *
 * `reason` usually equals `code`. It differs if the hint advises against an obvious play. That play is then in
 * `passedOver`, and `reason` says what is wrong with it.
 *
 * | Field | Present | Contents |
 * |---|---|---|
 * | `kind`, `code`, `reason` | Always | `deal` or `play`, the {@link HintCode}, and the reason. |
 * | `card`, `source`, `pile` | For a play | The card, the pile that it is on, and its foundation. |
 * | `wasteCard` | If the waste has a card | The top card of the waste. |
 * | `uncovered` | For `dig` | The second card of the waste. |
 * | `passedOver` | If `reason` is not the code | A {@link PassedOver}. |
 */
export type HintDetails =
  | { [Code in HintCode]: Extract<Advice, { code: Code }> & { readonly reason: Code } }[HintCode]
  | (Advice & Drawback);
