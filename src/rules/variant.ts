import { fail } from '../base/errors.js';
import { checkCount, cleanText, quote } from '../base/input.js';
import type { OptionNames } from '../base/options.js';
import { MAX_RESERVES, MIN_RESERVES } from './counts.js';
import type { RuleSet } from './rows.js';
import { ruleSets } from './rules.js';

/** Which form of the game to play. */
export interface VariantOptions {
  /** The rule set. The default is `standard`. */
  readonly rules?: RuleSet | undefined;
  /** How many reserves there are, from 8 to 16. Fewer make the game harder. The default is 16. */
  readonly reserveCount?: number | undefined;
}

export const VARIANT_NAMES: OptionNames = { rules: ['ruleSet', 'ruleset'], reserveCount: ['reserves'] };

export interface Variant {
  readonly rules: RuleSet;
  readonly reserveCount: number;
}

export function parseRules(name: unknown = 'standard'): RuleSet {
  const clean = typeof name === 'string' && cleanText(name, 'invalid-rules').toLowerCase();
  const found = ruleSets.find((rules) => rules === clean);
  if (found) return found;
  const input = quote(name);
  fail('invalid-rules', `There is no rule set ${input}. Choose one of ${ruleSets.join(', ')}.`, {
    reason: 'unknown-rules',
    input,
  });
}

export function readVariant({ rules, reserveCount = MAX_RESERVES }: VariantOptions): Variant {
  checkCount('reserveCount', reserveCount, MIN_RESERVES, MAX_RESERVES);
  return { rules: parseRules(rules), reserveCount };
}
