/**
 * The digits of base 62, in order of value. They are letters and numerals, so they are safe in a URL. Never reorder
 * them, because users store text that is written with them: share codes (encoded games) and fingerprints (ids of
 * positions).
 */
export const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

export function toBase62(value: bigint): string {
  return (value < 62n ? '' : toBase62(value / 62n)) + DIGITS[Number(value % 62n)];
}

export function fromBase62(text: string): bigint {
  return [...text].reduce((value, char) => value * 62n + BigInt(DIGITS.indexOf(char)), 0n);
}
