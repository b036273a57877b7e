// This file imports nothing, so the bundler writes its constants into the hot loops that use them.

/** 2^32 over the golden ratio. Its multiples spread evenly over 32 bits. */
export const GOLDEN_STEP = 0x9e3779b9;

/** A prime near 2^32 over the golden ratio, for spreading a small number before it is added to another. */
export const HASH_FACTOR = 0x9e3779b1;

/** Scrambles 32 bits, one to one. */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

export function hashText(text: string, salt = 0): number {
  let hash = mix(salt + 1);
  for (let index = 0; index < text.length; index++) hash = mix(hash + text.charCodeAt(index) + 1);
  return hash;
}
