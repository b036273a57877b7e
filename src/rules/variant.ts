import { fail } from '../base/errors.js';
import { checkCount, cleanText, isCount, quote } from '../base/input.js';
import type { RuleSet } from '../base/names.js';
import { checkOptions, checkSlips } from '../base/options.js';
import { MAX_RESERVES, MIN_RESERVES } from './counts.js';
import { ruleSets } from './rules.js';

/** Which form of the game to play. */
export interface VariantOptions {
  /** The rule set. The default is `standard`. */
  readonly rules?: RuleSet | undefined;
  /** How many reserves there are, from 8 to 16. Fewer make the game harder. The default is 16. */
  readonly reserveCount?: number | undefined;
}

export interface Variant {
  readonly rules: RuleSet;
  readonly reserveCount: number;
}

export function parseRules(name: unknown = 'standard'): RuleSet {
  const clean = typeof name === 'string' && cleanText(name, 'invalid-rules').toLowerCase();
  const found = ruleSets.find((rules) => rules === clean);
  if (found) return found;
  const input = quote(name);
  fail('unknown-rules', `There is no rule set ${input}. Choose one of ${ruleSets.join(', ')}.`, { input });
}

const USUAL: Variant = { rules: 'standard', reserveCount: MAX_RESERVES };

/** A whole state or view may be passed as options. Its reserves then say how many there are. */
function reservesOfGame(options: object): number | undefined {
  return 'log' in options && 'reserves' in options && Array.isArray(options.reserves)
    ? options.reserves.length
    : undefined;
}

function readRules(options: VariantOptions, usual = USUAL.rules): RuleSet {
  checkOptions(options);
  if (options.rules !== undefined) return parseRules(options.rules);
  checkSlips(options, 'rules', (value) =>
    ruleSets.some((rules) => rules !== usual && typeof value === 'string' && rules === value.toLowerCase()),
  );
  return usual;
}

/** The variant that options ask for. What they leave out is as in `usual`. */
export function readVariant(options: VariantOptions, usual = USUAL): Variant {
  const rules = readRules(options, usual.rules);
  if (options.reserveCount === undefined) {
    checkSlips(options, 'reserveCount', (value) => {
      const count = typeof value === 'string' ? Number(value) : value;
      return isCount(count, MIN_RESERVES, MAX_RESERVES) && count !== usual.reserveCount;
    });
  }
  const { reserveCount = reservesOfGame(options) ?? usual.reserveCount } = options;
  checkCount('reserveCount', reserveCount, MIN_RESERVES, MAX_RESERVES);
  return { rules, reserveCount };
}

/** The rules for a position. Its own reserves say how many there are, so no other key can be a slip for that. */
export function readRulesOfPosition(options: VariantOptions, own?: RuleSet): RuleSet {
  const rules = readRules(
    options,
    ruleSets.find((each) => each === own),
  );
  if (options.reserveCount !== undefined)
    checkCount('reserveCount', options.reserveCount, MIN_RESERVES, MAX_RESERVES);
  return rules;
}
