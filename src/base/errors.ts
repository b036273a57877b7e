// Errors and refusals. An error is thrown, and a refusal is returned. Both have a code, a message and details.
//
// Throughout `src`, a helper whose name starts with `fail` always throws, and one whose name starts with `refuse`
// returns a refusal.

import {
  type Cause,
  type CodeOf,
  type Details,
  type ErrorCode,
  type FieldsByReason,
  REASONS,
  type Reason,
} from './reasons.js';

/** The error that this package throws for bad input. Recognise it with {@link isGameError}. */
export interface GameError extends Error {
  /** Identifies the kind of error. Codes stay the same between releases. */
  readonly code: ErrorCode;
  /** The facts in the message as data, so that you can write your own message. */
  readonly details: Details;
}

/** The result of a request that is not allowed, such as an illegal move. It is returned, not thrown. */
export interface Refusal<Code> {
  /** Always `false`, which distinguishes a refusal from a successful result. */
  readonly ok: false;
  /** Identifies the kind of refusal. Codes stay the same between releases. */
  readonly code: Code;
  /** An explanation in English that can be shown to a player. */
  readonly message: string;
  /** The facts in the message as data, so that you can write your own message. */
  readonly details: Details;
}

const NAME = 'GameError';

/** The type of the `fields` argument of `refusal` and `fail`. It is optional if the reason has no required fields. */
type FieldsOf<Each extends Reason> = object extends FieldsByReason[Each]
  ? [FieldsByReason[Each]?]
  : [FieldsByReason[Each]];
type ReasonOfError = { [Each in Reason]: CodeOf<Each> extends ErrorCode ? Each : never }[Reason];

/** Builds a refusal. Its code is looked up from the reason. */
export function refusal<Each extends Reason>(
  reason: Each,
  message: string,
  ...[fields]: FieldsOf<Each>
): Refusal<CodeOf<Each>> {
  return {
    ok: false,
    code: REASONS[reason].code,
    message,
    details: Object.assign({ reason }, fields) as Details,
  };
}

/** Throws a refusal as a `GameError`. */
export function failWith({ code, message, details }: Refusal<ErrorCode>): never {
  // Make `message` enumerable, so that `JSON.stringify` and the spread operator keep it along with the other fields.
  const error = Object.defineProperty(new Error(message), 'message', { enumerable: true });
  throw Object.assign(error, { name: NAME, code, details });
}

/** Throws a `GameError`. Its code is looked up from the reason. */
export function fail<Each extends ReasonOfError>(
  reason: Each,
  message: string,
  ...fields: FieldsOf<Each>
): never {
  failWith(refusal(reason, message, ...fields) as Refusal<ErrorCode>);
}

/** Throws like `fail`, but with the given `code` in place of the reason's default code. */
export function failIn<Each extends ReasonOfError>(
  code: ErrorCode,
  reason: Each,
  message: string,
  ...fields: FieldsOf<Each>
): never {
  failWith({ ...refusal(reason, message, ...fields), code });
}

/**
 * Whether a caught value is one of this package's errors. Unlike `instanceof`, this also works when a program mixes the
 * ESM and CJS builds.
 */
export function isGameError(error: unknown): error is GameError {
  const { name, details } = (error ?? {}) as Partial<GameError>;
  return name === NAME && Object.hasOwn(REASONS, details?.reason ?? '');
}

/**
 * Returns the result of `read`. If `read` throws a `GameError`, its message, code and details are passed to `rethrow`,
 * which must throw a new error with more context. Any other error propagates unchanged.
 */
export function wrapError<T>(read: () => T, rethrow: (message: string, cause: Cause) => never): T {
  try {
    return read();
  } catch (error) {
    if (!isGameError(error)) throw error;
    return rethrow(error.message, { code: error.code, details: error.details });
  }
}

/** Checks an internal invariant. A failure is a bug in this library, not bad input, so the error has no `code`. */
export function assert(isTrue: boolean, what: string): void {
  if (!isTrue) throw new Error(`This is a bug in royal-rendezvous: ${what}.`);
}
