import type { Face, Rank, Suit } from '../cards/card.js';
import type { PassedOver } from '../coach/passed-over.js';
import type { FoundationId, PileId } from '../rules/piles.js';
import type { RuleSet } from '../rules/rows.js';

/**
 * Each reason of a refusal, an error or a hint, with the fields that come with it. {@link Details} says what the fields
 * mean. A reason whose type is `unknown` has none.
 */
export interface FieldsByReason {
  // Refused actions.
  'malformed-action': { number?: number };
  'no-such-pile': { input: string; pile?: PileId };
  'not-a-foundation': { pile: PileId };
  'not-a-source': { pile: PileId };
  'game-won': unknown;
  'game-lost': unknown;
  'empty-stock': { pile: PileId };
  'empty-source': { pile: PileId };
  'wrong-suit': { card: Face; pile: FoundationId; suit: Suit };
  'pile-complete': { card: Face; pile: FoundationId };
  'wrong-rank': { card: Face; pile: FoundationId; needed: Face };
  'king-too-early': { card: Face; pile: FoundationId; needed: Face; waitsFor: FoundationId };
  'no-destination': { card: Face; pile: PileId };

  // Typed moves and replies.
  'unreadable-move': { input: string };
  'card-not-available': { card: Face; pile?: PileId };
  'rank-not-available': { rank: Rank; pile?: PileId };
  'card-not-on-top': { card: Face };
  'ambiguous-move': { card: Face };
  'ambiguous-rank': { cards: readonly Face[] };
  'ambiguous-reserve': { input: string; pile: PileId; otherPile: PileId };
  'reserve-or-rank': { input: string; pile: PileId; rank: Rank };
  'no-answer': { input: string };
  'two-answers': unknown;
  'no-such-choice': { input: string; least: number; most: number };

  // Hints. One that plays a card also has that `card` and its `pile`.
  'only-move': unknown;
  'see-next-card': unknown;
  'bury-card': { wasteCard: Face };
  'play-from-waste': { card: Face; pile: FoundationId };
  'rescue-card': { card: Face; pile: FoundationId; wasteCard: Face };
  dig: { card: Face; pile: FoundationId; wasteCard: Face; uncovered: Face };
  'sure-win': unknown;
  'no-win': unknown;
  'follower-waits': { passedOver: PassedOver & { follower: Face } };
  'other-pile-waits': { passedOver: PassedOver };
  'twin-needs-place': { passedOver: PassedOver };
  'no-clear-drawback': { passedOver: PassedOver };

  // Arguments.
  'wrong-type': { field: string; input: string };
  'out-of-range': { field: string; input: string; least: number; most: number };
  'option-slip': { field: string; input: string };
  'text-too-long': { most: number };
  'list-too-long': { field: string; most: number };
  'buffer-too-small': { least: number };
  'two-origins': unknown;
  'unknown-rules': { input: string };
  'no-deal-found': { most: number };
  'needs-async': unknown;
  'needs-reset': unknown;
  'masked-action': { input: string };

  // Deal numbers, cards and positions.
  'seed-type': { input: string };
  'seed-imprecise': { input: string };
  'seed-empty': { input: string };
  'seed-negative': { input: string };
  'seed-exponent': { input: string };
  'seed-decimal': { input: string };
  'seed-grouping': { input: string };
  'seed-not-digits': { input: string };
  'seed-too-long': { input: string; most: number };
  'seed-past-ms': { input: string; most: number };
  'unreadable-card': { field: string; input: string; number: number };
  'unreadable-rank': { field: string; input: string; number: number };
  'unreadable-suit': { field: string; input: string; number: number };
  'wrong-deck': { missing: readonly Face[]; surplus: readonly Face[] };
  'reserve-count': { input: string; least: number; most: number };
  'stock-count': { input: string; least: number; most: number };
  'unfilled-reserve': { pile: PileId };
  'foundation-order': { pile: FoundationId; sequence: readonly Face[]; input: string };
  'opened-too-early': { pile: FoundationId; waitsFor: FoundationId };
  'unknown-foundation': { rules: RuleSet; input: string };

  // States, views and events.
  'needs-state': unknown;
  'needs-view': unknown;
  'unfinished-action': unknown;
  'damaged-field': { field: string };
  'damaged-log': unknown;
  'inconsistent-field': { field: string };
  'impossible-table': { cause: { code: string; details: ExactDetails } };
  'event-misfit': { number: number; timing?: 'ahead' };
  'event-out-of-order': { number: number; timing: 'repeated' | 'ahead' | 'diverged' };

  // Move lists, saves and share codes.
  'unreadable-action': { input: string; number: number };
  'save-empty': unknown;
  'save-cut-short': unknown;
  'save-not-json': unknown;
  'not-a-save': unknown;
  'missing-field': { field: string };
  'bad-version': { input: string };
  'newer-version': { input: string };
  'bad-start': { cause: { code: string; details: ExactDetails } };
  'bad-notation': { field: string; cause: { code: string; details: ExactDetails } };
  'bad-action': { field: string; number: number; cause: { code: string; details: ExactDetails } };
  'code-damaged': unknown;
  'two-codes': unknown;

  // Arena results and reports.
  'damaged-result': { number: number; field: string };
  'results-differ': { number: number; field: string };
  'results-overlap': { input: string };
  'unpaired-deal': { input: string };
}

/**
 * {@link Details} as a union that the compiler can check: test `reason`, and that reason's own fields are there.
 * `ExactDetails<'wrong-rank'>` is one member. {@link detailsOf} gets it from a result.
 */
export type ExactDetails<Reason extends keyof FieldsByReason = keyof FieldsByReason> = {
  [Each in Reason]: { readonly reason: Each } & FieldsByReason[Each];
}[Reason];
