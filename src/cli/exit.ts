import { isGameError } from '../index.js';

export const EXIT = { done: 0, failed: 1, badInput: 2, undecided: 3, interrupted: 130 } as const;

/** Makes an error for a mistake by the user. The command prints its message without a stack trace. */
export function usageError(message: string): Error {
  return Object.assign(new Error(message), { code: 'usage' });
}

export function failUsage(message: string): never {
  throw usageError(message);
}

export function isUserError(error: unknown): error is Error {
  return (
    isGameError(error) || /^(usage$|ERR_PARSE_ARGS)/.test((error as { code?: string } | null)?.code ?? '')
  );
}
