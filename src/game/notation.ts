import { fail } from '../base/errors.js';
import { cleanText, failType, quote, words } from '../base/input.js';
import { SUIT_LETTERS } from '../cards/card.js';
import { suitIndex } from '../cards/card-text.js';
import { foundationIndex, foundationKind, foundationSuit, WASTE_SOURCE } from '../rules/pile-numbers.js';
import { FOUNDATIONS, SOURCES } from '../rules/piles.js';
import { type Action, deal, moveToFoundation } from './actions.js';

const KIND_LETTERS = 'soek';

function formatAction(action: Action, index: number): string {
  if (action?.type === 'deal') return 'd';
  const source = action?.type === 'moveToFoundation' ? SOURCES.indexOf(action.from) : -1;
  const target = FOUNDATIONS.indexOf(action?.to);
  if (source < 0 || target < 0) {
    fail('malformed-action', `Action ${index + 1} is not a deal or a move.`, { number: index + 1 });
  }
  const from = source === WASTE_SOURCE ? 'w' : `r${source}`;
  return from + KIND_LETTERS[foundationKind(target)] + SUIT_LETTERS[foundationSuit(target)];
}

/**
 * Writes actions in the compact move notation, in which `d` is a deal.
 *
 * A play has three parts: its source (`w` for the waste, or `r1` to `r16`), the kind of foundation (`s`, `o`, `e` or
 * `k`), and the suit. For example, `r1oD` plays the card in `reserve-0` to `odd-diamonds`.
 */
export function formatActions(actions: readonly Action[]): string {
  if (!Array.isArray(actions)) failType('actions', 'a list of actions', actions);
  return Array.from(actions, formatAction).join(' ');
}

/** Reads one word of the notation. Returns `null` if the word is not an action. */
function readAction(word: string): Action | null {
  if (word.toLowerCase() === 'd') return deal();
  const match = /^(?:w|r(0?[1-9]|1[0-6]))([soek])(.)$/i.exec(word);
  const suit = match ? suitIndex(match[3]) : -1;
  if (!match || suit < 0) return null;
  const kind = KIND_LETTERS.indexOf(match[2].toLowerCase());
  return moveToFoundation(SOURCES[Number(match[1] ?? 0)], FOUNDATIONS[foundationIndex(suit, kind)]);
}

/**
 * Matches a Markdown code fence, with its language name if it has one, such as `text`. A move directly after the
 * backticks, such as `d` or `wsC`, is not taken for a language name.
 */
const FENCE = /```(?:(?!d\b|w[soek][cshd]\b)[a-z]+(?=[ \t]*[\r\n]))?/gi;
/**
 * Matches a move number, such as `1.`, `1)` or `1:`. It also matches `#1`, but only before a move, as in `#1 wsC`. In
 * other places, `#` normally starts a comment (see `COMMENT`).
 */
const MOVE_NUMBER = /\b\d+[.):]|# ?(?!\d+d)\d+[.):]?(?=[ \t*`]*(?:d|w[soek]\S|r\d+[soek]\S)(?![\p{L}\d]))/giu;
/**
 * Matches a comment in braces, or from `#` or `//` to the end of the line. Braces may not nest, so that matching takes
 * linear time.
 *
 * Text such as `#9d` is ambiguous: it may be a comment about the 9 of diamonds, or move number 9 followed by `d` (a
 * deal). Neither this pattern nor `MOVE_NUMBER` matches it, so `parseActions` throws for it.
 */
const COMMENT = /\{[^{}]*\}|(?:#(?!\d+d\b)|\/\/)[^\n\r\v\f\u0085\u2028\u2029]*/gi;
const EMPHASIS = /[`*]/g;

function failWord(word: string, number: number): never {
  const input = quote(word);
  const message = `Action ${number} is ${input}. Write d, or a move such as wsC or r16oH.`;
  fail('unreadable-action', message, { input, number });
}

/**
 * Whether a comment seems to hold the user's moves rather than a remark. That is so if it has only moves, as in
 * `{d r1oD}`, or if it starts like a JSON object, as a saved game does.
 */
function holdsMoves(comment: string): boolean {
  const inside = words(comment.replace(/[{}#/]/g, ' '), 'invalid-notation');
  return /^\{\s*"\w+"\s*:/.test(comment) || (inside.length > 0 && inside.every(readAction));
}

/**
 * Reads the notation that {@link formatActions} writes. It accepts upper and lower case, and suit letters or symbols.
 * It skips move numbers, Markdown formatting, and comments in braces or after `#`.
 */
export function parseActions(text: string): Action[] {
  const list = cleanText(text, 'invalid-notation').replace(FENCE, ' ').replace(MOVE_NUMBER, ' ');
  const moves = list.replace(COMMENT, ' ').replace(EMPHASIS, ' ').trim().replace(/\.$/, '');
  const actions = words(moves, 'invalid-notation').map(
    (word, index) => readAction(word) ?? failWord(word, index + 1),
  );
  // Text such as `{d r1oD}` has all its moves inside a comment. Throw, because an empty list would silently lose them.
  const lost = actions.length === 0 && list.match(COMMENT)?.find(holdsMoves);
  return lost ? failWord(lost, 1) : actions;
}
