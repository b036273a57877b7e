// Converts the weights to and from compact text. Each weight is quantized to an integer from -2047 to 2047, which is
// written as two Base64 digits. The real weight is that integer times `unit`.
const BASE64_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BASE = 64;
const ZERO = 2048;

export function formatWeights(weights: Float64Array): { unit: number; text: string } {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  const unit = Math.ceil(largest) / (ZERO - 1);
  const pairs = Array.from(weights, (weight) => {
    const value = Math.round(weight / unit) + ZERO;
    return BASE64_DIGITS[Math.floor(value / BASE)] + BASE64_DIGITS[value % BASE];
  });
  return { unit, text: pairs.join('') };
}

export function parseWeights(unit: number, text: string): Float64Array {
  return Float64Array.from(
    text.match(/\S\S/g) ?? [],
    ([high, low]) => (BASE64_DIGITS.indexOf(high) * BASE + BASE64_DIGITS.indexOf(low) - ZERO) * unit,
  );
}
