// The two pseudo-random generators that turn a deal number into a shuffle: a linear congruential generator and the
// Mersenne Twister (MT19937). The numeric constants are those of the published algorithms.
//
// Both match the solitaire program PySolFC bit for bit, so that a deal number gives the same cards in both programs.
// Their output must never change.

/** Returns a pseudo-random integer from 0 to `limit - 1`. */
export type Picker = (limit: number) => number;

/**
 * Microsoft's linear congruential generator. Seeds from 2^31 to 2^33 - 1 give modified output, as they do in the
 * solitaire program PySolFC.
 */
export function congruential(seed: number): Picker {
  let state = seed >>> 0;
  return (limit) => {
    state = (Math.imul(state, 214013) + 2531011) >>> 0;
    const high = state >>> 16;
    if (seed >= 2 ** 32) return (high + 1) % limit;
    return (seed >= 2 ** 31 ? high | 0x8000 : high & 0x7fff) % limit;
  };
}

/** The number of 32-bit words in the Mersenne Twister's state. */
const WORDS = 624;

/**
 * Builds the Mersenne Twister's initial state from a seed, with the reference implementation's `init_by_array` routine.
 * The routine takes a key, which is the seed split into 32-bit words, as in Python.
 *
 * Keys of more than 624 words are not supported. A deal number has at most 200 digits, which fit in 21 words.
 */
function twisterState(seed: bigint): Int32Array {
  const key: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) key.push(Number(rest & 0xffffffffn) | 0);

  const state = new Int32Array(WORDS);
  let cursor = 1;
  const scaledPrevious = (factor: number): number =>
    Math.imul(state[cursor - 1] ^ (state[cursor - 1] >>> 30), factor);
  const write = (word: number): void => {
    state[cursor++] = word;
    if (cursor === WORDS) {
      state[0] = word;
      cursor = 1;
    }
  };

  state[0] = 19650218;
  for (; cursor < WORDS; cursor++) state[cursor] = scaledPrevious(1812433253) + cursor;
  cursor = 1;
  for (let round = 0; round < WORDS; round++) {
    const at = round % key.length;
    write(((state[cursor] ^ scaledPrevious(1664525)) + key[at] + at) | 0);
  }
  for (let round = 1; round < WORDS; round++)
    write(((state[cursor] ^ scaledPrevious(1566083941)) - cursor) | 0);
  state[0] = 1 << 31;
  return state;
}

/**
 * The Mersenne Twister. The usual implementation regenerates all 624 words of its state at once. This one regenerates
 * each word when it is needed, because a shuffle uses only 206 words: two for each of its 103 swaps.
 */
export function twister(seed: bigint): Picker {
  const state = twisterState(seed);
  let cursor = 0;
  const next = (): number => {
    const following = (cursor + 1) % WORDS;
    const joined = (state[cursor] & 0x80000000) | (state[following] & 0x7fffffff);
    let word = state[(cursor + 397) % WORDS] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[cursor] = word;
    cursor = following;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return word ^ (word >>> 18);
  };
  // Combine 27 and 26 random bits into a 53-bit fraction, as Python's `random()` does.
  return (limit) => Math.floor((((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53) * limit);
}
