// Reads and compares deal numbers, which the code calls seeds. A "parsed" deal number is one that `parseSeed` returned.

import { fail } from '../base/errors.js';
import { randomWords } from '../base/host.js';
import { checkLength, cleanText, quote } from '../base/input.js';

/**
 * A deal number: a safe integer, a bigint, or text of up to 200 digits. Text may be written as `#1234`, `1,234`,
 * `12345-67890-12345`, `0001234` or `#ms1234`. The prefix `ms` selects Microsoft's random number generator for the
 * shuffle.
 */
export type Seed = number | bigint | string;

const MAX_DIGITS = 200;
/**
 * The maximum number of combining accents on one letter in `seedFromText`. Without a limit, Unicode normalization could
 * be very slow: its time grows with the square of the number of accents.
 */
const MAX_ACCENTS = 256;
const MAX_CONGRUENTIAL = 0x1_ffff_ffff;

/**
 * The lowest deal number that is shuffled with the Mersenne Twister. Lower numbers, and all numbers with the prefix
 * `ms`, are shuffled with Microsoft's linear congruential generator.
 */
export const FIRST_TWISTER_DEAL = 32000n;

// The explanation for each kind of bad deal number. The object is wrapped in a function so that bundlers can remove it
// when it is unused (tree shaking). They would keep a constant object, because it contains template literals.
const explanations = () => ({
  'seed-type': 'it must be a number, a bigint or a string',
  'seed-imprecise': 'a number past 2^53 has lost digits, so pass it as a string or a bigint',
  'seed-empty': 'it is empty',
  'seed-negative': 'it is negative',
  'seed-exponent': 'it has an exponent, so write out its digits',
  'seed-decimal': 'it has a decimal point',
  'seed-grouping': 'it may be several numbers, or its digits are not grouped evenly',
  'seed-not-digits': 'it must be made of digits',
  'seed-too-long': `it has more than ${MAX_DIGITS} digits`,
  'seed-past-ms': `"ms" deals end at ${MAX_CONGRUENTIAL}`,
});

type Flaw = keyof ReturnType<typeof explanations>;

function failSeed(seed: unknown, reason: Flaw, limit?: { most: number }): never {
  const input = quote(seed);
  fail(reason, `Cannot use ${input} as a deal number: ${explanations()[reason]}.`, { input, ...limit });
}

function seedText(seed: unknown): string {
  if (typeof seed === 'string') return cleanText(seed, 'invalid-seed');
  if (typeof seed === 'number' && seed > Number.MAX_SAFE_INTEGER) {
    failSeed(seed, 'seed-imprecise');
  }
  if (typeof seed === 'number' || typeof seed === 'bigint') return String(seed);
  return failSeed(seed, 'seed-type');
}

function whyUnreadable(text: string): Flaw {
  if (text === '') return 'seed-empty';
  if (/^[-−]/.test(text)) return 'seed-negative';
  if (/^[\d.]+e[-+]?\d+$/i.test(text)) return 'seed-exponent';
  if (/^\d*\.\d*$/.test(text)) return 'seed-decimal';
  return /^\d[\d\s,._\p{Pd}]+$/u.test(text) ? 'seed-grouping' : 'seed-not-digits';
}

const THOUSANDS = 3;

/**
 * Whether groups of digits might be a list of deal numbers rather than one long number. That is so if there are only
 * two groups, as in `1234 5678`, or if the groups count up by one, as in `1001 1002 1003`.
 */
function mayBeSeveral(groups: readonly string[]): boolean {
  return groups.length === 2 || groups.every((group, at) => Number(group) === Number(groups[0]) + at);
}

/**
 * Whether text is one whole number: plain digits, or groups of digits with one kind of separator, as in `1,234,567`.
 * The groups must have the same length, except that the first may be shorter.
 */
function isDigits(text: string): boolean {
  const [separator] = /[\p{Zs},._'’\p{Pd}]/u.exec(text) ?? [];
  if (!separator) return /^\d+$/.test(text);
  const groups = text.split(separator);
  // Reject "1.234", which may be a decimal, and "100-200", which may be a range.
  if (groups.length === 2 && /[.\p{Pd}]/u.test(separator)) return false;
  const size = ',.'.includes(separator) ? THOUSANDS : Math.max(THOUSANDS, groups[1].length);
  if (size > THOUSANDS && /[\p{Zs}\p{Pd}]/u.test(separator) && mayBeSeveral(groups)) return false;
  return groups.every(
    (group, at) => /^\d+$/.test(group) && (at > 0 ? group.length === size : group.length <= size),
  );
}

/**
 * Reads a deal number and returns its canonical form, such as `1234` for `#1,234`. Throws for an invalid deal number.
 *
 * The prefix `ms` selects Microsoft's random number generator. Numbers below 32000 (`FIRST_TWISTER_DEAL`) use that
 * generator anyway, so their prefix is removed: `ms1234` becomes `1234`, but `ms40000` stays as it is.
 */
export function parseSeed(seed: unknown): string {
  const text = seedText(seed).replace(/^#\s*/, '');
  const number = text.replace(/^ms/i, '');
  if (!isDigits(number)) failSeed(seed, whyUnreadable(text));

  const digits = number.replace(/\D/g, '').replace(/^0+(?=\d)/, '');
  if (digits.length > MAX_DIGITS) failSeed(seed, 'seed-too-long', { most: MAX_DIGITS });
  if (number === text || BigInt(digits) < FIRST_TWISTER_DEAL) return digits;
  if (BigInt(digits) > MAX_CONGRUENTIAL) failSeed(seed, 'seed-past-ms', { most: MAX_CONGRUENTIAL });
  return `ms${digits}`;
}

export function isParsedSeed(value: unknown): boolean {
  try {
    return parseSeed(value) === value;
  } catch {
    return false;
  }
}

/** Splits a parsed deal number into its prefix (`ms` or none) and its numeric value. */
export function splitSeed(seed: string): { readonly series: '' | 'ms'; readonly number: bigint } {
  const series = seed.startsWith('ms') ? 'ms' : '';
  return { series, number: BigInt(seed.slice(series.length)) };
}

/** Adds `offset` to a parsed deal number. */
export function seedAfter(seed: string, offset: number): string {
  const { series, number } = splitSeed(seed);
  return parseSeed(series + (number + BigInt(offset)));
}

/**
 * Subtracts the parsed deal number `from` from the parsed deal number `seed`.
 *
 * Deal numbers with the prefix `ms` are a separate series, which counts as infinitely far after the plain numbers. So
 * the result is `Infinity` if only `seed` has the prefix, and `-Infinity` if only `from` has it.
 */
export function seedDistance(from: string, seed: string): number {
  const [first, second] = [splitSeed(from), splitSeed(seed)];
  if (first.series === second.series) return Number(second.number - first.number);
  return second.series === 'ms' ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
}

/** 10^19. It is written out because some Babel setups turn `**` into `Math.pow`, which does not accept a bigint. */
const LEAST_OF_TWENTY_DIGITS = 10_000_000_000_000_000_000n;

function twentyDigits(value: bigint): string {
  return String(LEAST_OF_TWENTY_DIGITS + (value % (9n * LEAST_OF_TWENTY_DIGITS)));
}

export function randomSeed(): string {
  // With 128 random bits, the modulo bias is negligible.
  return twentyDigits(randomWords(4).reduce((bits, word) => (bits << 32n) | BigInt(word), 0n));
}

/**
 * Turns any text into a 20-digit deal number. Use it on a date such as `2026-12-25` to get a daily deal. The same text
 * gives the same number in every release.
 *
 * Upper and lower case give different numbers. Surrounding white space and Unicode normalization make no difference.
 *
 * @throws `input-too-large` for text over 1 MB, or for more than 256 accents on one letter.
 */
export function seedFromText(text: string): string {
  const clean = cleanText(text, 'invalid-seed');
  for (const accents of clean.match(/\p{M}+/gu) ?? []) checkLength('accents', [...accents], MAX_ACCENTS);
  // Hash the code points with 128-bit FNV-1a.
  let hash = 0x6c62272e07bb014262b821756295c58dn;
  for (const char of clean.normalize()) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(char.codePointAt(0) as number)) * 0x1000000000000000000013bn);
  }
  return twentyDigits(hash);
}

/** A comparator that sorts parsed deal numbers in ascending order, with those that start with `ms` last. */
export function compareSeeds(a: string, b: string): number {
  // Parsed deal numbers have no leading zeros, so a longer number is larger, and numbers of equal length can be
  // compared as text. This is many times faster than converting them to bigints.
  return Number(a[0] === 'm') - Number(b[0] === 'm') || a.length - b.length || Number(a > b) - Number(a < b);
}
