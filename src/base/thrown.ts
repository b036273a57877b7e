import { quote } from './input.js';

const MAX_LENGTH = 200;

function textOf(thrown: unknown): string {
  const text = (thrown as Error | null)?.message ?? thrown;
  if (typeof text === 'string') return text;
  try {
    return JSON.stringify(text) ?? quote(text);
  } catch {
    // It is circular, or holds a bigint.
    return quote(text);
  }
}

/** Whatever a bot has thrown, in short. A failed request says why only in its cause. */
export function describeThrown(thrown: unknown): string {
  const cause = (thrown as Error | null)?.cause;
  return (cause ? [thrown, cause] : [thrown]).map(textOf).join(': ').slice(0, MAX_LENGTH);
}
