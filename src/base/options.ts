import { fail } from './errors.js';
import { isRecord, quote, refuseType } from './input.js';

/**
 * What people write in place of the options that say which game is played. Any other unknown key is the caller's
 * own, and is ignored. So are these, unless their value shows that another game is meant.
 */
const SLIPS = {
  seed: ['deal', 'dealNumber', 'Seed', 'sead'],
  rules: ['ruleSet', 'ruleset', 'rule', 'Rules'],
  reserveCount: ['reserves', 'reservesCount', 'reserve_count', 'reservecount'],
  game: ['state', 'position', 'view'],
  waste: ['wastes', 'wastePile', 'Waste', 'discard'],
  foundations: ['foundation', 'Foundations'],
} as const;

export function checkOptions(options: unknown): void {
  if (!isRecord(options)) refuseType('options', 'an object of options', options);
}

/** For an option that is left out: refuses a slip for it whose value `meansAnotherGame`. */
export function checkSlips(
  options: object,
  field: keyof typeof SLIPS,
  meansAnotherGame: (value: unknown) => boolean,
): void {
  const slip = SLIPS[field].find(
    (key) => key in options && meansAnotherGame((options as Record<string, unknown>)[key]),
  );
  if (!slip) return;
  const input = quote(slip);
  fail('option-slip', `There is no option ${input}. Did you mean ${field}?`, { field, input });
}
