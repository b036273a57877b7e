import type { Face, Rank, Suit } from '../cards/card.js';
import type { FoundationId, PileId } from '../rules/piles.js';
import type { RuleSet } from '../rules/rows.js';

/**
 * What a refusal or an error is about, as plain JSON, so that it can be worded in any language. {@link detailsOf}
 * gives the same with the exact fields of each reason.
 */
export interface Details {
  /** The cause, as finely as it is known. A reason keeps its meaning, and later releases may add others. */
  readonly reason: string;
  /** The card concerned. */
  readonly card?: Face;
  /** The card that a foundation needs, or waits for. */
  readonly needed?: Face;
  /** The pile concerned. */
  readonly pile?: PileId;
  /** The foundation that must be complete before `pile` opens. */
  readonly waitsFor?: FoundationId;
  /** The other pile that the words could mean. */
  readonly otherPile?: PileId;
  /** The rank concerned. */
  readonly rank?: Rank;
  /** The cards that the words could mean. */
  readonly cards?: readonly Face[];
  /** The suit that `pile` takes. */
  readonly suit?: Suit;
  /** The cards that `pile` is built from, in order. */
  readonly sequence?: readonly Face[];
  /** The cards that two decks have and the input lacks. */
  readonly missing?: readonly Face[];
  /** The cards that the input has too often. */
  readonly surplus?: readonly Face[];
  /** The rule set concerned. */
  readonly rules?: RuleSet;
  /** The option or field concerned. */
  readonly field?: string;
  /** The bad input, quoted and cut short as in the message. */
  readonly input?: string;
  /** Which card, action, event or result of a list is meant, counted from 1. */
  readonly number?: number;
  /**
   * Why an event was not due: it is `repeated` if the view has it already, `ahead` if events before it are missing, and
   * `diverged` if the view has another in its place, as after an undo that was missed.
   */
  readonly timing?: 'repeated' | 'ahead' | 'diverged';
  /** The least that is allowed. */
  readonly least?: number;
  /** The most that is allowed. */
  readonly most?: number;
  /** The error behind this one, such as the refusal of an action in a save. */
  readonly cause?: { readonly code: string; readonly details: Details };
}
