import type { Details } from './details.js';
import type { ExactDetails, FieldsByReason } from './exact-details.js';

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

/** The error that this package throws for bad input. Recognise it with {@link isGameError}. */
export interface GameError extends Error {
  /** The stable cause. */
  readonly code: ErrorCode;
  /** What the message says, as data. Every error from this package has it. */
  readonly details?: Details;
}

const NAME = 'GameError';

export function fail(code: ErrorCode, message: string, details: ExactDetails): never {
  throw Object.assign(new Error(message), { name: NAME, code, details });
}

/**
 * Whether a caught value is one of this package's errors. It holds across the ESM and CJS builds,
 * where `instanceof` would not.
 */
export function isGameError(error: unknown): error is GameError {
  return (error as Error | null | undefined)?.name === NAME;
}

type CausedReason = 'impossible-table' | 'bad-start' | 'bad-notation' | 'bad-action';
type WithoutCause = {
  [Reason in CausedReason]: { reason: Reason } & Omit<FieldsByReason[Reason], 'cause'>;
}[CausedReason];

/** Runs `read`, and makes an error of ours the cause of one with this code and this opening to its message. */
export function within<T>(code: ErrorCode, opening: string, details: WithoutCause, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!isGameError(error)) throw error;
    const cause = { code: error.code, details: error.details as ExactDetails };
    return fail(code, `${opening} ${error.message}`, { ...details, cause });
  }
}

/** States what the library's own code relies on. No input can make it fail, so it has no code. */
export function assert(isTrue: boolean, what: string): void {
  if (!isTrue) throw new Error(`This is a bug in royal-rendezvous: ${what}.`);
}
