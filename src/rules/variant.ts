import { fail } from '../base/errors.js';
import { checkCount, cleanText, quote } from '../base/input.js';
import type { RuleSet } from '../base/names.js';
import type { OptionNames } from '../base/options.js';
import { MAX_RESERVES, MIN_RESERVES } from './counts.js';
import { ruleSets } from './rules.js';

/** Selects a variant of the game: a rule set and a number of reserves. */
export interface VariantOptions {
  /** The rule set. The default is `standard`. */
  readonly rules?: RuleSet | undefined;
  /** How many reserves there are, from 8 to 16. Fewer make the game harder. The default is 16. */
  readonly reserveCount?: number | undefined;
}

export const VARIANT_OPTIONS: OptionNames<VariantOptions> = { rules: true, reserveCount: true };

export interface Variant {
  readonly rules: RuleSet;
  readonly reserveCount: number;
}

export function parseRules(name: unknown = 'standard'): RuleSet {
  const clean = typeof name === 'string' && cleanText(name, 'invalid-rules').toLowerCase();
  const found = ruleSets.find((rules) => rules === clean);
  if (found) return found;
  const input = quote(name);
  const problem =
    clean === false ? `Expected a rule set's name, but got ${input}` : `There is no rule set ${input}`;
  fail('unknown-rules', `${problem}. Choose one of ${ruleSets.join(', ')}.`, { input });
}

const DEFAULT_VARIANT: Variant = { rules: 'standard', reserveCount: MAX_RESERVES };

/** Validates the variant in a caller's options. An option that is missing takes its value from `defaults`. */
export function readVariant(options: VariantOptions, defaults = DEFAULT_VARIANT): Variant {
  const { rules = defaults.rules, reserveCount = defaults.reserveCount } = options;
  checkCount('reserveCount', reserveCount, MIN_RESERVES, MAX_RESERVES);
  return { rules: parseRules(rules), reserveCount };
}
