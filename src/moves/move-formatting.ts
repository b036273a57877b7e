import { capture, inOrder, many, matching, not, oneOf, optional, type Rule } from './grammar-rules.js';
import type { Role } from './move-tokens.js';

// The grammar of the punctuation and formatting around a typed move, such as bullets, labels and Markdown emphasis.
// `docs/moves.md` lists them in a table.

const wordStart = (): Rule => matching(/^[a-z\d#♣♠♥♦♧♤♡♢❤🂡-🃞]/u);
const marks = (): Rule => many('space', 'mark');

/**
 * Matches the spaces and punctuation between two words. A dash counts only if it has a space on each side, so that the
 * minus sign in `-1` is not skipped.
 */
export function pauses(): Rule {
  const spacedDash = inOrder('space', 'dash', many('dash'), 'space');
  return many(spacedDash, 'space', 'mark', 'pause', inOrder('dot', not(wordStart())));
}

/**
 * Matches one word of a move, such as `deal` or `5h`, by applying `rules` in order. If another word follows, it also
 * consumes the separator between the two words. That separator is required, so `moved` is not read as `move d`.
 */
export function part(...rules: Rule[]): Rule {
  const gap = oneOf('hyphen', inOrder(not(wordStart()), pauses()));
  // `not(not(...))` is a positive lookahead. A separator is consumed only if another word follows it. So the colon in
  // the emoticon `D:` is left over, and the text is not read as `d` for "deal".
  const isWordNext = not(not(wordStart()));
  return inOrder(...rules, oneOf(inOrder(gap, isWordNext), not(wordStart())));
}

/** Matches any number of filler words that have one of these roles, such as "the" and "top". */
export function fillers(...roles: Role[]): Rule {
  return many(part(oneOf(...roles)));
}

/** Extends the rule for a move to accept bullets, list numbers, labels and punctuation around it. */
export function withFormatting(move: Rule): Rule {
  // A move can start with `-`, `+`, `>` or `/` as a bullet. But if only a number follows, the symbol may be a sign or
  // an operator. So `- 1` and `>1` are not read as the move `1`. The exception is `> 1` with a space, which is accepted
  // as a Markdown quote.
  const loneNumber = inOrder('number', many('space', 'mark', 'fullStop'), not(matching(/./s)));
  const bullet = oneOf(
    inOrder('bullet', many('space')),
    inOrder('hash', many('hash'), 'space'),
    inOrder('closingAngle', 'space'),
    inOrder(oneOf('closingAngle', 'slash', inOrder(oneOf('dash', 'plus'), 'space')), not(loneNumber)),
  );
  const label = inOrder(marks(), fillers('beforeLabel'), 'label', many('emphasis', 'space'), 'colon');

  const listed = inOrder(
    capture('number', ([digits]) => ({ listed: Number(digits) })),
    many('emphasis'),
  );
  const listNumber = oneOf(
    inOrder('counter', many('space'), optional('hash'), listed, oneOf('afterListNumber', 'colon')),
    // Do not read the 3 in `3.5` or `3: 5` as a list number. The text may be a decimal or a ratio.
    inOrder(listed, 'afterListNumber', not('number')),
    inOrder(listed, 'colon', not(many('space'), 'number')),
  );

  const opening = inOrder(optional(label), optional(marks(), listNumber, optional(label)), marks());
  const ending = many('space', 'mark', 'fullStop');
  const line = inOrder(opening, fillers('opening'), move, fillers('closing'), ending);
  const inPair = oneOf(inOrder('openingAngle', line, 'closingAngle'), inOrder('dollar', line, 'dollar'));
  return inOrder(marks(), many(bullet), oneOf(line, inOrder(inPair, marks())));
}
