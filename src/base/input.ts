// Helpers that check and clean the values that callers pass in.

import { fail, failIn } from './errors.js';
import type { ErrorCode } from './reasons.js';

const MAX_TEXT_LENGTH = 1_000_000;
const MAX_QUOTE_LENGTH = 40;

/** Formats a caller's value for an error message. It shortens long strings and escapes control characters. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    const short = value.length > MAX_QUOTE_LENGTH ? `${value.slice(0, MAX_QUOTE_LENGTH)}…` : value;
    return `"${short.replace(/[\p{C}\u2028\u2029]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`)}"`;
  }
  if (value === null || ['number', 'boolean', 'undefined'].includes(typeof value)) return String(value);
  if (Array.isArray(value)) return value.length > 0 ? 'a list' : 'an empty list';
  // Name a class instance by its class, as in "a Date", and any other value by its type.
  const name = isRecord(value) && Object.getPrototypeOf(value)?.constructor?.name;
  const kind = name && name !== 'Object' ? name : typeof value;
  return `${/^[aeio]/i.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** Throws the error "Expected {wanted}, but got {value}". `field` is the argument's name, and goes into the details. */
export function failType(
  field: string,
  wanted: string,
  value: unknown,
  code: ErrorCode = 'invalid-argument',
): never {
  const input = quote(value);
  failIn(code, 'wrong-type', `Expected ${wanted}, but got ${input}.`, { field, input });
}

/**
 * Normalizes text from a user. It removes invisible characters (such as a byte-order mark or a zero-width space),
 * converts full-width characters to ASCII, and trims the ends. Throws if the value is not a string or is too long.
 */
export function cleanText(text: unknown, code: ErrorCode): string {
  if (typeof text !== 'string') failType('text', 'text', text, code);
  if (text.length > MAX_TEXT_LENGTH) {
    fail('text-too-long', 'The text is over the limit of 1 MB.', { most: MAX_TEXT_LENGTH });
  }
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\uff01-\uff5e]/g, (char) => char.normalize('NFKC'))
    .trim();
}

/**
 * Splits text into words. Commas, quotes and brackets count as separators, so a pasted JSON array or CSV row works too.
 */
export function words(text: unknown, code: ErrorCode): string[] {
  return cleanText(text, code).match(/[^\s\u0085,;"'‘’“”[\]]+/g) ?? [];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isListOf<T>(list: readonly T[], most: number, isItem: (item: T) => boolean): boolean {
  // Use `findIndex` because `every` would skip the holes of a sparse array.
  return Array.isArray(list) && list.length <= most && list.findIndex((item) => !isItem(item)) < 0;
}

/**
 * Whether `value` deeply equals `part`, ignoring any extra fields in the objects of `value`. For example,
 * `{ a: 1, b: 2 }` contains `{ a: 1 }`. Arrays must have equal lengths.
 */
export function contains(value: unknown, part: unknown): boolean {
  if (part === value) return true;
  if (Array.isArray(part)) {
    return (
      Array.isArray(value) &&
      value.length === part.length &&
      part.every((item, at) => contains(value[at], item))
    );
  }
  return (
    isRecord(part) && isRecord(value) && Object.keys(part).every((key) => contains(value[key], part[key]))
  );
}

/** Whether a value is an integer from `least` to `most`, both included. */
export function isCount(value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function checkCount(
  field: string,
  value: unknown,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): void {
  if (isCount(value, least, most)) return;
  const input = quote(value);
  const message = `${field} must be a whole number from ${least} to ${most}, not ${input}.`;
  fail('out-of-range', message, { field, input, least, most });
}

export function checkLength(field: string, list: readonly unknown[], most: number): void {
  if (list.length <= most) return;
  fail('list-too-long', `There are over ${most} entries in ${field}.`, { field, most });
}

export function checkCallback(field: string, value: unknown): void {
  if (value === undefined || value === null || typeof value === 'function') return;
  failType(field, `a function for ${field}`, value);
}

export function isPromise<T>(value: T | PromiseLike<T>): value is PromiseLike<T> {
  return typeof (value as PromiseLike<T> | null)?.then === 'function';
}
