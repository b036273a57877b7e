import { GOLDEN_STEP, hashText, mix } from './hash.js';
import { failType } from './input.js';

/** A function that returns uniform random numbers from 0 up to, but not including, 1, as `Math.random` does. */
export type Random = () => number;

/** A fast {@link Random} that gives the same numbers for the same seed, on every platform. */
export function seededRandom(seed: number | bigint | string): Random {
  if (typeof seed !== 'string' && typeof seed !== 'bigint' && !Number.isFinite(seed))
    failType('seed', 'a number or text', seed, 'invalid-seed');
  // A typed array holds the state, for speed. In a plain variable, V8 would store large integers on the heap, and so
  // allocate memory on each call.
  const state = Int32Array.of(hashText(String(seed)), hashText(String(seed), 1));
  return () => {
    state[0] += GOLDEN_STEP;
    return (mix(mix(state[0]) ^ state[1]) >>> 0) / 2 ** 32;
  };
}

/** Returns a random integer from 0 to `limit - 1`. */
export function pick(random: Random, limit: number): number {
  const value = typeof random === 'function' ? random() : random;
  if (typeof random !== 'function' || !(value >= 0 && value < 1)) {
    failType('random', 'a function that returns numbers from 0 up to 1', value);
  }
  return Math.floor(value * limit);
}
