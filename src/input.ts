import { type ErrorCode, fail } from './errors.js';

const MAX_TEXT_LENGTH = 1_000_000;
const MAX_QUOTE_LENGTH = 40;

/** Shows a caller's value in a message: short, and with nothing that a terminal would obey. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    const short = value.length > MAX_QUOTE_LENGTH ? `${value.slice(0, MAX_QUOTE_LENGTH)}…` : value;
    return `"${short.replace(/[\p{C}\u2028\u2029]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`)}"`;
  }
  if (value === null || ['number', 'boolean', 'undefined'].includes(typeof value)) return String(value);
  return Array.isArray(value) ? 'a list' : `a value of type ${typeof value}`;
}

/**
 * The gate for all text from outside. It drops invisible marks (a byte-order mark, emoji selectors,
 * zero-width and direction marks), narrows full-width forms and trims the ends.
 */
export function cleanText(text: unknown, code: ErrorCode): string {
  if (typeof text !== 'string') fail(code, `Expected text, but got ${quote(text)}.`);
  if (text.length > MAX_TEXT_LENGTH) fail('input-too-large', 'The text is over the limit of 1 MB.');
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\uff01-\uff5e]/g, (char) => char.normalize('NFKC'))
    .trim();
}

/** Splits a list. Quotes and brackets separate too, so a pasted JSON array or CSV row reads the same. */
export function words(text: unknown, code: ErrorCode): string[] {
  return cleanText(text, code).match(/[^\s\u0085,;"'‘’“”[\]]+/g) ?? [];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function checkOptions(options: unknown): void {
  if (!isRecord(options)) fail('invalid-argument', `The options must be an object, not ${quote(options)}.`);
}

/** Whether `value` holds all that `expected` does. Only `expected` is walked, so `value` may be anything. */
export function matches(expected: unknown, value: unknown): boolean {
  if (expected === value) return true;
  if (Array.isArray(expected)) {
    return (
      Array.isArray(value) &&
      value.length === expected.length &&
      expected.every((item, at) => matches(item, value[at]))
    );
  }
  return (
    isRecord(expected) &&
    isRecord(value) &&
    Object.keys(expected).every((key) => matches(expected[key], value[key]))
  );
}

export function checkCount(
  name: string,
  value: unknown,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): void {
  if (!Number.isInteger(value) || (value as number) < least || (value as number) > most) {
    fail('invalid-argument', `${name} must be a whole number from ${least} to ${most}, not ${quote(value)}.`);
  }
}
