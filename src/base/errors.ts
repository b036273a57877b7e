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
  /** The stable cause. */
  readonly code: ErrorCode;
  /** What the message says, as data. */
  readonly details: Details;
}

/** A "no" that is returned, and not thrown. */
export interface Refusal<Code> {
  /** It is refused. */
  readonly ok: false;
  /** The stable cause. */
  readonly code: Code;
  /** The cause in words that a player can be shown. */
  readonly message: string;
  /** What the message says, as data. */
  readonly details: Details;
}

const NAME = 'GameError';

/** The arguments after a message: the reason's fields, unless it needs none. */
type FieldsOf<Each extends Reason> = object extends FieldsByReason[Each]
  ? [FieldsByReason[Each]?]
  : [FieldsByReason[Each]];
type ReasonOfError = { [Each in Reason]: CodeOf<Each> extends ErrorCode ? Each : never }[Reason];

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

export function raise({ code, message, details }: Refusal<ErrorCode>): never {
  // An enumerable message survives `JSON.stringify` and the spread operator, as the other fields do.
  const error = Object.defineProperty(new Error(message), 'message', { enumerable: true });
  throw Object.assign(error, { name: NAME, code, details });
}

export function fail<Each extends ReasonOfError>(
  reason: Each,
  message: string,
  ...fields: FieldsOf<Each>
): never {
  raise(refusal(reason, message, ...fields) as Refusal<ErrorCode>);
}

/** Like `fail`, for a reason that takes the code of the kind of input that it is met in. */
export function failIn<Each extends ReasonOfError>(
  code: ErrorCode,
  reason: Each,
  message: string,
  ...fields: FieldsOf<Each>
): never {
  raise({ ...refusal(reason, message, ...fields), code });
}

/**
 * Whether a caught value is one of this package's errors. It holds across the ESM and CJS builds,
 * where `instanceof` would not.
 */
export function isGameError(error: unknown): error is GameError {
  const { name, details } = (error ?? {}) as Partial<GameError>;
  return name === NAME && Object.hasOwn(REASONS, details?.reason ?? '');
}

/** Runs `read`. An error of ours becomes the cause of the one that `refuse` throws. */
export function within<T>(read: () => T, refuse: (message: string, cause: Cause) => never): T {
  try {
    return read();
  } catch (error) {
    if (!isGameError(error)) throw error;
    return refuse(error.message, { code: error.code, details: error.details });
  }
}

/** States what the library's own code relies on. No input can make it fail, so it has no code. */
export function assert(isTrue: boolean, what: string): void {
  if (!isTrue) throw new Error(`This is a bug in royal-rendezvous: ${what}.`);
}
