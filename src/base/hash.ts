// Integer hash functions. This file imports nothing, which lets the bundler inline its constants into hot loops.

/** 2^32 divided by the golden ratio. Adding it repeatedly gives values that are spread evenly over 32 bits. */
export const GOLDEN_STEP = 0x9e3779b9;

/** A prime multiplier for multiplicative hashing. It spreads a small number over all 32 bits. */
export const HASH_FACTOR = 0x9e3779b1;

/** Hashes a 32-bit integer with xorshifts and multiplications. Different inputs always give different outputs. */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/**
 * A 32-bit hash of a string. The algorithm must never change, because users store values that are computed with it:
 * share codes (games encoded as short text) and fingerprints (ids of positions).
 */
export function hashText(text: string, salt = 0): number {
  let hash = mix(salt + 1);
  for (let index = 0; index < text.length; index++) hash = mix(hash + text.charCodeAt(index) + 1);
  return hash;
}
