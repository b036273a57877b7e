import type { Face, FoundationKind, Rank, Source, Suit } from '../base/names.js';
import type { Role, Token } from './move-tokens.js';

// The pieces that a grammar is written with. Only `oneOf` and `optional` give more than one reading, and no rule calls
// itself. So a text has a bounded number of readings, and each takes time in proportion to the text.

/** What the words of a move say, before anyone looks at the table. */
export interface Said {
  readonly isDeal?: true;
  /** The source, or the two that the words could mean. */
  readonly sources?: readonly Source[];
  readonly card?: Face;
  readonly rank?: Rank;
  /** The target: its kind, its suit and the card that it shows. Each may be left unsaid. */
  readonly kind?: FoundationKind;
  readonly suit?: Suit;
  readonly onto?: Face;
  /** A number with no word that says what it counts, as in `4` and `four`. */
  readonly isBareNumber?: true;
  /** A reading that is never played. But if it is legal, the words are too unclear to play another. */
  readonly isUnlikely?: true;
  /** In `card 4`, the rank that the number could be, as well as a reserve. */
  readonly otherRank?: Rank;
  /** The move's number in a list, and the number of a choice. */
  readonly listed?: number;
  readonly choice?: number;
}

/** One way to read the tokens before `at`. */
interface Reading {
  readonly tokens: readonly Token[];
  readonly at: number;
  readonly said: Said;
}

/** Gives every way to read on, the preferred one first. A role is the rule that takes one token of that role. */
export type Rule = Role | ((before: Reading) => Reading[]);

function apply(rule: Rule, before: Reading): Reading[] {
  if (typeof rule === 'function') return rule(before);
  return before.tokens[before.at]?.roles.includes(rule) ? [{ ...before, at: before.at + 1 }] : [];
}

export function inOrder(...rules: Rule[]): Rule {
  return (before) =>
    rules.reduce((readings, rule) => readings.flatMap((each) => apply(rule, each)), [before]);
}

export function oneOf(...rules: Rule[]): Rule {
  return (before) => rules.flatMap((rule) => apply(rule, before));
}

export function optional(...rules: Rule[]): Rule {
  return oneOf(inOrder(...rules), inOrder());
}

/** As many of these as there are, in any order. It gives none of them back. */
export function anyOf(...rules: Rule[]): Rule {
  const one = oneOf(...rules);
  return (before) => {
    let reading = before;
    for (let [next] = apply(one, reading); next; [next] = apply(one, reading)) reading = next;
    return [reading];
  };
}

/** Takes nothing, and holds only where these do not come next. */
export function not(...rules: Rule[]): Rule {
  const ahead = inOrder(...rules);
  return (before) => (apply(ahead, before).length > 0 ? [] : [before]);
}

/** Takes the next token if its text passes a test. */
export function matching(pattern: RegExp): Rule {
  return (before) =>
    pattern.test(before.tokens[before.at]?.text ?? '') ? [{ ...before, at: before.at + 1 }] : [];
}

/** Notes what a rule's tokens say. Where they say nothing, the rule fails. */
export function saying(rule: Rule, meaning: (texts: string[]) => Said | undefined): Rule {
  return (before) =>
    apply(rule, before).flatMap((after) => {
      const said = meaning(before.tokens.slice(before.at, after.at).map(({ text }) => text));
      return said ? { ...after, said: { ...after.said, ...said } } : [];
    });
}

/** What the tokens say, in each reading that takes them all. */
export function readAll(rule: Rule, tokens: readonly Token[]): Said[] {
  return apply(rule, { tokens, at: 0, said: {} })
    .filter(({ at }) => at === tokens.length)
    .map(({ said }) => said);
}
