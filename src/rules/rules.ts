import { isCount } from '../base/input.js';
import type { Face, FoundationId, FoundationKind, Rank, RuleSet, Suit } from '../base/names.js';
import { KING, SUITS } from '../cards/card.js';
import { RULE_IDS } from './counts.js';
import { foundationIndex, foundationKind, foundationSuit, Kind } from './pile-numbers.js';
import { FOUNDATIONS, KINDS } from './piles.js';
import { ROWS, type RuleRow } from './rows.js';

/** One foundation under one rule set. */
export interface Foundation {
  readonly id: FoundationId;
  /** Its place in `FOUNDATIONS`. */
  readonly index: number;
  readonly kind: FoundationKind;
  readonly suit: Suit;
  /** The ranks that it takes, in order. */
  readonly ranks: readonly Rank[];
  /** How many of those are on it when a game starts. */
  readonly startHeight: number;
  /** The foundation that must be complete before this one opens. */
  readonly waitsFor: Foundation | null;
}

/** A compiled rule set: all that the engine, the search and the simulator know of the rules. */
export interface Rules {
  readonly id: number;
  readonly label: string;
  /** The foundations that exist, in the order of `FOUNDATIONS`. Every suit has the same ones. */
  readonly foundations: readonly Foundation[];
  /** By suit and rank: the two foundations that have a place for that face. */
  readonly takers: Readonly<Record<Suit, readonly (readonly Foundation[])[]>>;
}

function ranksFrom(first: number, step: number, last: number): Rank[] {
  return first > last ? [] : [first as Rank, ...ranksFrom(first + step, step, last)];
}

/** Refuses a row that some part cannot play, or whose id an earlier one of `rows` has. */
export function compile(row: RuleRow, place: number, rows: readonly RuleRow[]): Rules {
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
  const takersIn = (suit: Suit): Foundation[][] =>
    ranksFrom(0, 1, KING).map((rank) =>
      foundations.filter((foundation) => foundation.suit === suit && foundation.ranks.includes(rank)),
    );
  const takers = Object.fromEntries(SUITS.map((suit) => [suit, takersIn(suit)]));

  // Two decks need two places for each rank, and the search knows of no lone pile but one for a King.
  const isPlayable =
    takers.clubs.slice(1).every((piles) => piles.length === 2) &&
    sequences.flat().length === 2 * KING &&
    (row.king ? row.king === KING : !row.kingWaits);
  const hasOwnId = isCount(row.id, 0, RULE_IDS - 1) && rows.findIndex(({ id }) => id === row.id) === place;
  if (!isPlayable || !hasOwnId) throw new Error(`The ${row.label} rules cannot be played.`);
  return { id: row.id, label: row.label, foundations, takers: takers as Record<Suit, Foundation[][]> };
}

/** The names of all rule sets, the default first. */
export const ruleSets: readonly RuleSet[] = Object.freeze(Object.keys(ROWS) as RuleSet[]);

export const RULES = Object.fromEntries(
  Object.values(ROWS).map((row, place, rows) => [ruleSets[place], compile(row, place, rows)]),
) as Readonly<Record<RuleSet, Rules>>;

/** Translates every rule set into the form that one part of the project works with. */
export function byRuleSet<T>(translate: (rules: Rules) => T): Record<RuleSet, T> {
  return Object.fromEntries(ruleSets.map((name) => [name, translate(RULES[name])])) as Record<RuleSet, T>;
}

export function findFoundation(rules: RuleSet, pile: unknown): Foundation | undefined {
  return RULES[rules].foundations.find((foundation) => foundation.id === pile);
}

/** Whether a foundation still waits for another to be complete. */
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
