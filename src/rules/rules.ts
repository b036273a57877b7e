import type { Face, FoundationId, FoundationKind, Rank, RuleSet, Suit } from '../base/names.js';
import { KING, SUITS } from '../cards/card.js';
import { foundationIndex, foundationKind, foundationSuit, Kind } from './pile-numbers.js';
import { FOUNDATIONS, KINDS } from './piles.js';
import { ROWS, type RuleRow } from './rows.js';

/** The rules of one foundation in one rule set. */
export interface Foundation {
  readonly id: FoundationId;
  /** The foundation's index in `FOUNDATIONS`. */
  readonly index: number;
  readonly kind: FoundationKind;
  readonly suit: Suit;
  /** The ranks that the foundation takes, from the bottom up. */
  readonly ranks: readonly Rank[];
  /** The number of cards on the foundation when a game starts. */
  readonly startHeight: number;
  /** The foundation that must be complete before this one accepts a card, if there is one. */
  readonly waitsFor: Foundation | null;
}

/**
 * A rule set, expanded from its short definition in `rows.ts` into the rules of each foundation. The engine, the search
 * and the simulator all take their rules from this.
 */
export interface Rules {
  readonly id: number;
  readonly label: string;
  /** The foundations of this rule set, in the order of `FOUNDATIONS`. Every suit has the same kinds of foundation. */
  readonly foundations: readonly Foundation[];
  /**
   * The two foundations that a card can go to, indexed by suit and then by rank. For example,
   * `foundationsFor.hearts[5]` has the straight and the odd foundation of hearts.
   */
  readonly foundationsFor: Readonly<Record<Suit, readonly (readonly Foundation[])[]>>;
}

function ranksFrom(first: number, step: number, last: number): Rank[] {
  return first > last ? [] : [first as Rank, ...ranksFrom(first + step, step, last)];
}

/** Expands the short definition of a rule set into the rules of each foundation. */
function compile(row: RuleRow): Rules {
  const sequences = [
    ranksFrom(1, 1, row.straight),
    ranksFrom(1, 2, row.odd),
    ranksFrom(2, 2, KING),
    row.king ? [row.king] : [],
  ];
  const foundations: Foundation[] = [];
  FOUNDATIONS.forEach((id, index) => {
    const [suit, kind] = [foundationSuit(index), foundationKind(index)];
    const isKingPile = kind === Kind.King;
    const oddPile = foundations.find((foundation) => foundation.index === foundationIndex(suit, Kind.Odd));
    const waitsFor = (isKingPile && row.kingWaits && oddPile) || null;
    const ranks = sequences[kind];
    if (ranks.length === 0) return;
    foundations.push({
      id,
      index,
      kind: KINDS[kind],
      suit: SUITS[suit],
      ranks,
      startHeight: isKingPile ? 0 : 1,
      waitsFor,
    });
  });
  const pilesOfSuit = (suit: Suit): Foundation[][] =>
    ranksFrom(0, 1, KING).map((rank) =>
      foundations.filter((foundation) => foundation.suit === suit && foundation.ranks.includes(rank)),
    );
  const bySuit = Object.fromEntries(SUITS.map((suit) => [suit, pilesOfSuit(suit)]));
  return {
    id: row.id,
    label: row.label,
    foundations,
    foundationsFor: bySuit as Record<Suit, Foundation[][]>,
  };
}

/** The names of all rule sets, the default first. */
export const ruleSets: readonly RuleSet[] = Object.freeze(Object.keys(ROWS) as RuleSet[]);

export const RULES = Object.fromEntries(ruleSets.map((name) => [name, compile(ROWS[name])])) as Readonly<
  Record<RuleSet, Rules>
>;

/** Calls `translate` for every rule set, and returns the results keyed by the rule set's name. */
export function byRuleSet<T>(translate: (rules: Rules) => T): Record<RuleSet, T> {
  return Object.fromEntries(ruleSets.map((name) => [name, translate(RULES[name])])) as Record<RuleSet, T>;
}

export function findFoundation(rules: RuleSet, pile: unknown): Foundation | undefined {
  return RULES[rules].foundations.find((foundation) => foundation.id === pile);
}

/** Whether a foundation accepts no card yet, because it waits for another foundation to be complete. */
export function isShut(
  piles: Readonly<Record<FoundationId, readonly Face[]>>,
  { waitsFor }: Foundation,
): boolean {
  return waitsFor !== null && piles[waitsFor.id].length < waitsFor.ranks.length;
}

/** All the cards of a complete foundation, from the bottom up. */
export function sequenceOf({ ranks, suit }: Foundation): Face[] {
  return ranks.map((rank) => ({ rank, suit }));
}
