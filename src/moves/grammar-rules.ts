import type { Face, FoundationKind, Rank, Source, Suit } from '../base/names.js';
import type { Role, Token } from './move-tokens.js';

// Parser combinators for the grammar of typed moves. A parser, called a rule here, returns a list of all its possible
// parses, so ambiguous text can be detected.
//
// Only `oneOf` and `optional` produce more than one parse, and no rule is recursive. So the number of parses is
// bounded, and each parse takes linear time.

/** The facts that one parse has extracted from the text of a move. They have not yet been checked against the game. */
export interface Said {
  readonly isDeal?: true;
  /** The pile to play from. It has two entries if the text could mean either of two piles. */
  readonly sources?: readonly Source[];
  readonly card?: Face;
  readonly rank?: Rank;
  /**
   * `kind`, `suit` and `onto` hold what the text says about the target foundation. `onto` is that foundation's top
   * card, such as the 4 of hearts in `5h on 4h`. Each field is missing if the text does not give it.
   */
  readonly kind?: FoundationKind;
  readonly suit?: Suit;
  readonly onto?: Face;
  /** Set if the text has a number with no word that says what it refers to, as in `4` or `four`. */
  readonly isBareNumber?: true;
  /**
   * Marks a parse that is possible but improbable. For example, the 2 in `2 on AS` probably means reserve 2, so the
   * parse that reads it as a rank is marked.
   *
   * Such a parse is used only to detect ambiguity, and its move is never played. If its move is legal and differs from
   * the best parse's move, the text is refused.
   */
  readonly isUnlikely?: true;
  /** For text such as `card 4`, which could mean a reserve or a rank, this is the rank. */
  readonly otherRank?: Rank;
  /**
   * `listed` is a number that is written like a list marker before the move, such as the 3 in `3. deal`. `choice` is a
   * number that selects one of the choices offered to a language model, such as the 2 in `option 2`.
   */
  readonly listed?: number;
  readonly choice?: number;
}

/** A partial parse, which has consumed the tokens before index `at`. */
interface Reading {
  readonly tokens: readonly Token[];
  readonly at: number;
  readonly said: Said;
}

/**
 * A parser. Given a partial parse, it returns every way to continue that parse, best first. A `Role`, such as
 * `'number'`, is shorthand for a parser that consumes one token with that role.
 */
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

/** Matches zero or more of these rules, in any order. It is greedy and does not backtrack. */
export function many(...rules: Rule[]): Rule {
  const one = oneOf(...rules);
  return (before) => {
    let reading = before;
    for (let [next] = apply(one, reading); next; [next] = apply(one, reading)) reading = next;
    return [reading];
  };
}

/** Negative lookahead: succeeds, without consuming any token, only if these rules do not match next. */
export function not(...rules: Rule[]): Rule {
  const ahead = inOrder(...rules);
  return (before) => (apply(ahead, before).length > 0 ? [] : [before]);
}

/** Consumes the next token if its text matches the pattern. */
export function matching(pattern: RegExp): Rule {
  return (before) =>
    pattern.test(before.tokens[before.at]?.text ?? '') ? [{ ...before, at: before.at + 1 }] : [];
}

/** Runs a rule, and adds the facts that `meaning` extracts from its tokens. Fails if `meaning` returns `undefined`. */
export function capture(rule: Rule, meaning: (texts: string[]) => Said | undefined): Rule {
  return (before) =>
    apply(rule, before).flatMap((after) => {
      const said = meaning(before.tokens.slice(before.at, after.at).map(({ text }) => text));
      return said ? { ...after, said: { ...after.said, ...said } } : [];
    });
}

/** Returns the facts of every parse that consumes all the tokens. */
export function readAll(rule: Rule, tokens: readonly Token[]): Said[] {
  return apply(rule, { tokens, at: 0, said: {} })
    .filter(({ at }) => at === tokens.length)
    .map(({ said }) => said);
}
