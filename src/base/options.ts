import { fail } from './errors.js';
import { isRecord, quote, refuseType } from './input.js';

/** A function's options, each with the other names that people try for it. */
export type OptionNames = Readonly<Record<string, readonly string[]>>;

/** These are one letter from an option, but more likely a host's own setting. */
const ORDINARY_WORDS = /^(speed|seen|send|roles|ruler|form|level|skin)$/;

const MAX_NAME_LENGTH = 20;

/**
 * A name as it is, and without each letter after its first. Two names have one of these in common if a letter was
 * added, dropped, changed or swapped.
 */
function nearSpellings(name: string): string[] {
  const plain = name.toLowerCase();
  return Array.from(plain, (_, at) => plain.slice(0, at + 1) + plain.slice(at + 2));
}

/** Refuses a likely slip for an option that is missing. Other unknown keys are the caller's own, and are ignored. */
export function checkOptions(options: unknown, names: OptionNames): void {
  if (!isRecord(options)) refuseType('invalid-argument', 'options', 'an object of options', options);
  // A whole state or view may be passed as options, and its fields are no slips.
  if ('log' in options) return;
  for (const [key, value] of Object.entries(options)) {
    // No option is a flag, so a flag is the host's own. So is a function or an object under another word.
    const isPlain = ['string', 'number', 'bigint'].includes(typeof value);
    if (key in names || key.length > MAX_NAME_LENGTH || ORDINARY_WORDS.test(key)) continue;
    if (typeof (value ?? false) === 'boolean') continue;
    const spellings = nearSpellings(key);
    for (const [field, others] of Object.entries(names)) {
      const isSlip =
        nearSpellings(field).some((name) => spellings.includes(name)) || (isPlain && others.includes(key));
      if (!isSlip || options[field] !== undefined) continue;
      const input = quote(key);
      fail('invalid-argument', `There is no option ${input}. Did you mean ${field}?`, {
        reason: 'option-slip',
        field,
        input,
      });
    }
  }
}
