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
}

const NAME = 'GameError';

export function fail(code: ErrorCode, message: string): never {
  throw Object.assign(new Error(message), { name: NAME, code });
}

/**
 * Whether a caught value is one of this package's errors. It holds across the ESM and CJS builds,
 * where `instanceof` would not.
 */
export function isGameError(error: unknown): error is GameError {
  return (error as Error | null | undefined)?.name === NAME;
}

/** Runs `read`, and turns an error of ours into one with this code and this opening to its message. */
export function within<T>(code: ErrorCode, opening: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!isGameError(error)) throw error;
    return fail(code, `${opening} ${error.message}`);
  }
}
