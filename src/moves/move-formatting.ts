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
 * Matches one word or symbol of a move, and the separator after it if another word follows. Two words must have a
 * separator between them, so `moved` is not read as `move d`.
 */
export function part(...rules: Rule[]): Rule {
  const gap = oneOf('hyphen', inOrder(not(wordStart()), pauses()));
  // A move may not end with a separator, so the emoticon `D:` is not read as a deal.
  const isWordNext = not(not(wordStart()));
  return inOrder(...rules, oneOf(inOrder(gap, isWordNext), not(wordStart())));
}

/** Matches any number of filler words that have one of these roles, such as "the" and "top". */
export function fillers(...roles: Role[]): Rule {
  return many(part(oneOf(...roles)));
}

/** Extends the rule for a move to accept bullets, list numbers, labels and punctuation around it. */
export function withFormatting(move: Rule): Rule {
  // `-`, `+`, `>` or `/` before a lone number may be a sign or an operator, so `- 1` and `>1` are not read as a bullet
  // and the number 1. `> 1` is still accepted, as a Markdown quote.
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
    // A list number cannot be followed by another number: `3.5` is a decimal, and `3: 5` is a ratio.
    inOrder(listed, 'afterListNumber', not('number')),
    inOrder(listed, 'colon', not(many('space'), 'number')),
  );

  const opening = inOrder(optional(label), optional(marks(), listNumber, optional(label)), marks());
  const ending = many('space', 'mark', 'fullStop');
  const line = inOrder(opening, fillers('opening'), move, fillers('closing'), ending);
  const inPair = oneOf(inOrder('openingAngle', line, 'closingAngle'), inOrder('dollar', line, 'dollar'));
  return inOrder(marks(), many(bullet), oneOf(line, inOrder(inPair, marks())));
}
