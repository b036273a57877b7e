import { fail } from '../base/errors.js';
import { checkCount, cleanText, quote } from '../base/input.js';
import type { RuleSet } from '../base/names.js';
import type { OptionNames } from '../base/options.js';
import { MAX_RESERVES, MIN_RESERVES } from './counts.js';
import { ruleSets } from './rules.js';

/** Which form of the game to play. */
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

const USUAL: Variant = { rules: 'standard', reserveCount: MAX_RESERVES };

/** The variant that options ask for. What they leave out is as in `usual`. */
export function readVariant(options: VariantOptions, usual = USUAL): Variant {
  const { rules = usual.rules, reserveCount = usual.reserveCount } = options;
  checkCount('reserveCount', reserveCount, MIN_RESERVES, MAX_RESERVES);
  return { rules: parseRules(rules), reserveCount };
}
