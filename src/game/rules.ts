import { type Rank, SUITS, type Suit } from '../cards/card.js';
import { fail } from '../errors.js';
import { cleanText, quote } from '../input.js';
import { FOUNDATIONS, type FoundationId, type FoundationKind, KINDS } from './piles.js';

/** The name of a rule set. */
export type RuleSet = 'standard' | 'strict' | 'classic' | 'pysol';

/** The ranks that each kind of foundation takes, in order. An empty list means there is no such pile. */
export interface Rules extends Readonly<Record<FoundationKind, readonly Rank[]>> {
  /** Whether a king pile stays shut until its suit's odd pile is complete. */
  readonly kingWaits: boolean;
}

const TO_QUEEN: readonly Rank[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const TO_KING: readonly Rank[] = [...TO_QUEEN, 13];
const ODD_TO_JACK: readonly Rank[] = [1, 3, 5, 7, 9, 11];
const ODD_TO_KING: readonly Rank[] = [...ODD_TO_JACK, 13];
const EVEN: readonly Rank[] = [2, 4, 6, 8, 10, 12];

/** The one rules table, read by the engine, the solver and the bots. Share codes rely on its order. */
export const RULES: Readonly<Record<RuleSet, Rules>> = {
  standard: { straight: TO_QUEEN, odd: ODD_TO_KING, even: EVEN, king: [13], kingWaits: false },
  strict: { straight: TO_QUEEN, odd: ODD_TO_KING, even: EVEN, king: [13], kingWaits: true },
  classic: { straight: TO_KING, odd: ODD_TO_KING, even: EVEN, king: [], kingWaits: false },
  pysol: { straight: TO_KING, odd: ODD_TO_JACK, even: EVEN, king: [13], kingWaits: false },
};

/** The names of all rule sets, the default first. */
export const ruleSets: readonly RuleSet[] = Object.freeze(Object.keys(RULES) as RuleSet[]);

export function parseRules(name: unknown = 'standard'): RuleSet {
  const clean = typeof name === 'string' && cleanText(name, 'invalid-rules').toLowerCase();
  return (
    ruleSets.find((rules) => rules === clean) ??
    fail('invalid-rules', `There is no rule set ${quote(name)}. Choose one of ${ruleSets.join(', ')}.`)
  );
}

export function byRuleSet<T>(value: (rules: Rules) => T): Record<RuleSet, T> {
  return Object.fromEntries(ruleSets.map((name) => [name, value(RULES[name])])) as Record<RuleSet, T>;
}

/** One foundation under one rule set. */
export interface Foundation {
  readonly id: FoundationId;
  /** Its place in `FOUNDATIONS`. */
  readonly index: number;
  readonly suit: Suit;
  readonly ranks: readonly Rank[];
  /** How many of `ranks` are on it when the game is dealt. */
  readonly dealt: number;
  /** The pile that must show a King before this one opens. */
  readonly waitsFor: FoundationId | null;
}

/** The foundations that exist under each rule set, in the order of `FOUNDATIONS`. */
export const FOUNDATIONS_OF: Readonly<Record<RuleSet, readonly Foundation[]>> = byRuleSet((rules) =>
  FOUNDATIONS.map((id, index): Foundation => {
    const suit = SUITS[index >> 2];
    const kind = KINDS[index & 3];
    const waitsFor = kind === 'king' && rules.kingWaits ? (`odd-${suit}` as const) : null;
    return { id, index, suit, ranks: rules[kind], dealt: kind === 'king' ? 0 : 1, waitsFor };
  }).filter(({ ranks }) => ranks.length > 0),
);
