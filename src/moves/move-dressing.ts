import { anyOf, inOrder, matching, not, oneOf, optional, type Rule, saying } from './grammar-rules.js';
import type { Role } from './move-tokens.js';

// What may stand between the words of a move, and around it. The manual has this as a table.

const wordStart = (): Rule => matching(/^[a-z\d#♣♠♥♦♧♤♡♢❤🂡-🃞]/u);
const marks = (): Rule => anyOf('space', 'mark');

/** What may part two words, other than a lone hyphen. A dash needs its spaces, since `-1` is a number. */
export function pauses(): Rule {
  const spacedDash = inOrder('space', 'dash', anyOf('dash'), 'space');
  return anyOf(spacedDash, 'space', 'mark', 'pause', inOrder('dot', not(wordStart())));
}

/** One part of a move, with the gap after it. Two parts never touch, so `moved` is not `move d`. */
export function part(...rules: Rule[]): Rule {
  const gap = oneOf('hyphen', inOrder(not(wordStart()), pauses()));
  // A gap may not end a move: `D:` is a face.
  const isWordNext = not(not(wordStart()));
  return inOrder(...rules, oneOf(inOrder(gap, isWordNext), not(wordStart())));
}

/** Any number of these words. */
export function fillers(...roles: Role[]): Rule {
  return anyOf(part(oneOf(...roles)));
}

/** A move with all that may stand before it and after it. */
export function dressed(move: Rule): Rule {
  // Before a bare number, most bullets would be a sign, as in `-1` and `>1`.
  const loneNumber = inOrder('number', anyOf('space', 'mark', 'fullStop'), not(matching(/./s)));
  const bullet = oneOf(
    inOrder('bullet', anyOf('space')),
    inOrder('hash', anyOf('hash'), 'space'),
    inOrder('closingAngle', 'space'),
    inOrder(oneOf('closingAngle', 'slash', inOrder(oneOf('dash', 'plus'), 'space')), not(loneNumber)),
  );
  const label = inOrder(marks(), fillers('beforeLabel'), 'label', anyOf('emphasis', 'space'), 'colon');

  const listed = inOrder(
    saying('number', ([digits]) => ({ listed: Number(digits) })),
    anyOf('emphasis'),
  );
  const listNumber = oneOf(
    inOrder('counter', anyOf('space'), optional('hash'), listed, oneOf('afterListNumber', 'colon')),
    // `3.5` is a fraction, and `3: 5` a ratio.
    inOrder(listed, 'afterListNumber', not('number')),
    inOrder(listed, 'colon', not(anyOf('space'), 'number')),
  );

  const opening = inOrder(optional(label), optional(marks(), listNumber, optional(label)), marks());
  const ending = anyOf('space', 'mark', 'fullStop');
  const line = inOrder(opening, fillers('opening'), move, fillers('closing'), ending);
  const inPair = oneOf(inOrder('openingAngle', line, 'closingAngle'), inOrder('dollar', line, 'dollar'));
  return inOrder(marks(), anyOf(bullet), oneOf(line, inOrder(inPair, marks())));
}
