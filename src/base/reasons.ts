import type { Face, FoundationId, PileId, Rank, RuleSet, Suit } from './names.js';

/** Why an action was refused. */
export type RefusalCode =
  | 'malformed-action'
  | 'no-such-pile'
  | 'game-over'
  | 'empty-stock'
  | 'empty-source'
  | 'wrong-suit'
  | 'pile-complete'
  | 'wrong-rank'
  | 'king-too-early';

/** The codes with which {@link parseMove} can refuse a typed move. */
export type MoveCode = RefusalCode | 'unreadable-move' | 'card-not-available' | 'ambiguous-move';

/** Every code that a {@link GameError} can carry. Codes are stable; messages may be reworded. */
export type ErrorCode =
  | RefusalCode
  | 'invalid-argument'
  | 'input-too-large'
  | 'invalid-rules'
  | 'invalid-seed'
  | 'invalid-card'
  | 'wrong-deck'
  | 'invalid-position'
  | 'invalid-state'
  | 'invalid-notation'
  | 'invalid-save'
  | 'invalid-share-code'
  | 'newer-version'
  | 'not-a-view';

/**
 * The underlying error that led to another error, such as the illegal action that makes a save invalid.
 *
 * @inline
 */
export type Cause = {
  /** The code of the underlying error. */
  readonly code: ErrorCode;
  /** The details of the underlying error. */
  readonly details: Details;
};

/**
 * The table of all the reasons for a refusal or an error. A reason, such as `game-won`, is more specific than a code,
 * such as `game-over`. Each entry has:
 *
 * - `code`: the default code for the reason. Several reasons can share one code.
 * - `fields`: the type of the reason's details, if it has any. Only the type matters: the object is empty at run time.
 *
 * A few reasons, such as `wrong-type`, can occur in several kinds of input. The function that throws then replaces the
 * default code with the code for that input, such as `invalid-save` for a save.
 */
export const REASONS = {
  // Illegal actions.
  'malformed-action': { code: 'malformed-action', fields: {} as { number?: number } },
  'no-such-pile': { code: 'no-such-pile', fields: {} as { input: string; pile?: PileId } },
  'not-a-foundation': { code: 'no-such-pile', fields: {} as { pile: PileId } },
  'not-a-source': { code: 'no-such-pile', fields: {} as { pile: PileId } },
  'game-won': { code: 'game-over' },
  'game-lost': { code: 'game-over' },
  'empty-stock': { code: 'empty-stock', fields: {} as { pile: PileId } },
  'empty-source': { code: 'empty-source', fields: {} as { pile: PileId } },
  'wrong-suit': { code: 'wrong-suit', fields: {} as { card: Face; pile: FoundationId; suit: Suit } },
  'pile-complete': { code: 'pile-complete', fields: {} as { card: Face; pile: FoundationId } },
  'wrong-rank': { code: 'wrong-rank', fields: {} as { card: Face; pile: FoundationId; needed: Face } },
  'king-too-early': {
    code: 'king-too-early',
    fields: {} as { card: Face; pile: FoundationId; needed: Face; waitsFor: FoundationId },
  },
  'no-destination': { code: 'wrong-rank', fields: {} as { card: Face; pile: PileId } },

  // Moves that a person typed, and replies from a language model.
  'unreadable-move': { code: 'unreadable-move', fields: {} as { input: string } },
  'card-not-available': { code: 'card-not-available', fields: {} as { card: Face; pile?: PileId } },
  'rank-not-available': { code: 'card-not-available', fields: {} as { rank: Rank; pile?: PileId } },
  'card-not-on-top': { code: 'no-such-pile', fields: {} as { card: Face } },
  'ambiguous-move': { code: 'ambiguous-move', fields: {} as { card: Face } },
  'ambiguous-rank': { code: 'ambiguous-move', fields: {} as { cards: readonly Face[] } },
  'ambiguous-reserve': {
    code: 'ambiguous-move',
    fields: {} as { input: string; pile: PileId; otherPile: PileId },
  },
  'reserve-or-rank': { code: 'ambiguous-move', fields: {} as { input: string; pile: PileId; rank: Rank } },
  'two-readings': { code: 'ambiguous-move', fields: {} as { input: string } },
  'no-answer': { code: 'unreadable-move', fields: {} as { input: string } },
  'two-answers': { code: 'ambiguous-move' },
  'no-such-choice': { code: 'unreadable-move', fields: {} as { input: string; least: number; most: number } },

  // Bad arguments.
  'wrong-type': { code: 'invalid-argument', fields: {} as { field: string; input: string } },
  'out-of-range': {
    code: 'invalid-argument',
    fields: {} as { field: string; input: string; least: number; most: number },
  },
  'unknown-option': { code: 'invalid-argument', fields: {} as { input: string; known: readonly string[] } },
  'text-too-long': { code: 'input-too-large', fields: {} as { most: number } },
  'list-too-long': { code: 'input-too-large', fields: {} as { field: string; most: number } },
  'buffer-too-small': { code: 'invalid-argument', fields: {} as { least: number } },
  'two-origins': { code: 'invalid-argument' },
  'unknown-rules': { code: 'invalid-rules', fields: {} as { input: string } },
  'no-deal-found': { code: 'invalid-argument', fields: {} as { most: number } },
  'needs-async': { code: 'invalid-argument' },
  'needs-reset': { code: 'invalid-state' },
  'masked-action': { code: 'invalid-argument', fields: {} as { input: string } },

  // Bad deal numbers, cards and positions.
  'seed-type': { code: 'invalid-seed', fields: {} as { input: string } },
  'seed-imprecise': { code: 'invalid-seed', fields: {} as { input: string } },
  'seed-empty': { code: 'invalid-seed', fields: {} as { input: string } },
  'seed-negative': { code: 'invalid-seed', fields: {} as { input: string } },
  'seed-exponent': { code: 'invalid-seed', fields: {} as { input: string } },
  'seed-decimal': { code: 'invalid-seed', fields: {} as { input: string } },
  'seed-grouping': { code: 'invalid-seed', fields: {} as { input: string } },
  'seed-not-digits': { code: 'invalid-seed', fields: {} as { input: string } },
  'seed-too-long': { code: 'invalid-seed', fields: {} as { input: string; most: number } },
  'seed-past-ms': { code: 'invalid-seed', fields: {} as { input: string; most: number } },
  'unreadable-card': { code: 'invalid-card', fields: {} as { field: string; input: string; number: number } },
  'unreadable-rank': { code: 'invalid-card', fields: {} as { field: string; input: string; number: number } },
  'unreadable-suit': { code: 'invalid-card', fields: {} as { field: string; input: string; number: number } },
  'wrong-deck': { code: 'wrong-deck', fields: {} as { missing: readonly Face[]; surplus: readonly Face[] } },
  'reserve-count': { code: 'invalid-position', fields: {} as { input: string; least: number; most: number } },
  'stock-count': { code: 'invalid-position', fields: {} as { input: string; least: number; most: number } },
  'unfilled-reserve': { code: 'invalid-position', fields: {} as { pile: PileId } },
  'foundation-order': {
    code: 'invalid-position',
    fields: {} as { pile: FoundationId; sequence: readonly Face[]; input: string },
  },
  'opened-too-early': {
    code: 'invalid-position',
    fields: {} as { pile: FoundationId; waitsFor: FoundationId },
  },
  'unknown-foundation': { code: 'invalid-position', fields: {} as { rules: RuleSet; input: string } },

  // Bad states, views and events.
  'needs-state': { code: 'invalid-state' },
  'needs-view': { code: 'not-a-view' },
  'unfinished-action': { code: 'invalid-state' },
  'damaged-field': { code: 'invalid-state', fields: {} as { field: string } },
  'damaged-log': { code: 'invalid-state' },
  'inconsistent-field': { code: 'invalid-state', fields: {} as { field: string } },
  'impossible-table': { code: 'invalid-state', fields: {} as { cause: Cause } },
  'event-misfit': { code: 'invalid-argument', fields: {} as { number: number; timing?: 'ahead' } },
  'event-out-of-order': {
    code: 'invalid-argument',
    fields: {} as { number: number; timing: 'repeated' | 'ahead' | 'diverged' },
  },

  // Bad move lists, saves and share codes.
  'unreadable-action': { code: 'invalid-notation', fields: {} as { input: string; number: number } },
  'save-empty': { code: 'invalid-save' },
  'save-cut-short': { code: 'invalid-save' },
  'save-not-json': { code: 'invalid-save' },
  'not-a-save': { code: 'invalid-save' },
  'missing-field': { code: 'invalid-save', fields: {} as { field: string } },
  'bad-version': { code: 'invalid-state', fields: {} as { input: string } },
  'newer-version': { code: 'newer-version', fields: {} as { input: string } },
  'bad-start': { code: 'invalid-state', fields: {} as { cause: Cause } },
  'bad-notation': { code: 'invalid-save', fields: {} as { field: string; cause: Cause } },
  'bad-action': { code: 'invalid-state', fields: {} as { field: string; number: number; cause: Cause } },
  'code-damaged': { code: 'invalid-share-code' },
  'two-codes': { code: 'invalid-share-code' },

  // Bad arena results and game reports.
  'damaged-result': { code: 'invalid-argument', fields: {} as { number: number; field: string } },
  'results-differ': { code: 'invalid-argument', fields: {} as { number: number; field: string } },
  'results-overlap': { code: 'invalid-argument', fields: {} as { input: string } },
  'unpaired-deal': { code: 'invalid-argument', fields: {} as { input: string } },
} as const satisfies Record<string, { code: ErrorCode | MoveCode; fields?: object }>;

export type Reason = keyof FieldsByReason;
export type CodeOf<Each extends Reason> = (typeof REASONS)[Each]['code'];

/**
 * Maps each reason to the fields that its details have. The type `unknown` means that the reason has no fields.
 *
 * - A card is an object with `rank` and `suit`, and a pile is a pile id.
 * - `input` is the offending value, formatted as in the message.
 * - `number` is a position in a list, counted from 1.
 *
 * @interface
 */
export type FieldsByReason = {
  [Each in keyof typeof REASONS]: (typeof REASONS)[Each] extends { fields: infer Fields } ? Fields : unknown;
};

/**
 * The facts of a refusal or an error as plain JSON, for writing your own message in any language.
 *
 * This is a discriminated union: test `reason`, and the compiler knows the other fields. `Details<'wrong-rank'>`
 * selects one member. Later releases may add reasons.
 */
export type Details<Reason extends keyof FieldsByReason = keyof FieldsByReason> = {
  [Each in Reason]: { readonly reason: Each } & Readonly<FieldsByReason[Each]>;
}[Reason];
