import { quote } from './input.js';

const MAX_LENGTH = 200;

function textOf(thrown: unknown): string {
  const text = (thrown as Error | null)?.message ?? thrown;
  if (typeof text === 'string') return text;
  try {
    return JSON.stringify(text) ?? quote(text);
  } catch {
    // `JSON.stringify` throws if the value is circular or contains a bigint.
    return quote(text);
  }
}

/**
 * A short description of any thrown value. It includes the error's `cause`, which is where `fetch` says why it failed.
 */
export function describeThrown(thrown: unknown): string {
  const cause = (thrown as Error | null)?.cause;
  return (cause ? [thrown, cause] : [thrown]).map(textOf).join(': ').slice(0, MAX_LENGTH);
}
