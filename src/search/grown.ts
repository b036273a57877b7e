/** Returns a larger copy of an array, with room for twice `needed` numbers. */
export function grown(words: Int32Array, needed: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * needed);
  larger.set(words);
  return larger;
}
