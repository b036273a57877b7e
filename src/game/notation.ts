import { fail } from '../base/errors.js';
import { cleanText, quote, refuseType, words } from '../base/input.js';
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
 * Writes actions in the move notation. `d` is a deal. A move is its source (`w`, or `r1` to `r16`), the
 * kind of foundation (`s`, `o`, `e` or `k`) and the suit: `r1oD` plays `reserve-0` to `odd-diamonds`.
 */
export function formatActions(actions: readonly Action[]): string {
  if (!Array.isArray(actions)) refuseType('actions', 'a list of actions', actions);
  return Array.from(actions, formatAction).join(' ');
}

/** The action that one word of the notation stands for, if any. */
function readAction(word: string): Action | null {
  if (word.toLowerCase() === 'd') return deal();
  const match = /^(?:w|r(0?[1-9]|1[0-6]))([soek])(.)$/i.exec(word);
  const suit = match ? suitIndex(match[3]) : -1;
  if (!match || suit < 0) return null;
  const kind = KIND_LETTERS.indexOf(match[2].toLowerCase());
  return moveToFoundation(SOURCES[Number(match[1] ?? 0)], FOUNDATIONS[foundationIndex(suit, kind)]);
}

/** A fence's first line may name a language, such as `text`. A word that is a move is no language. */
const FENCE = /```(?:(?!d\b|w[soek][cshd]\b)[a-z]+(?=[ \t]*[\r\n]))?/gi;
/** `1.`, `1)` or `1:`, and `#1` before a move. Before anything else, such as the card in `# 9D`, `#` starts a comment. */
const MOVE_NUMBER = /\b\d+[.):]|# ?(?!\d+d)\d+[.):]?(?=[ \t*`]*(?:d|w[soek]\S|r\d+[soek]\S)(?![\p{L}\d]))/giu;
/** A comment in braces holds no brace, which keeps the search linear. `#9d` could be a card or a deal, so it is left to be refused. */
const COMMENT = /\{[^{}]*\}|(?:#(?!\d+d\b)|\/\/)[^\n\r\v\f\u0085\u2028\u2029]*/gi;
const EMPHASIS = /[`*]/g;

function refuseWord(word: string, number: number): never {
  const input = quote(word);
  fail('unreadable-action', `Action ${number} is ${input}. Write d, or a move such as wsC or r16oH.`, {
    input,
    number,
  });
}

/** Whether a comment is rather a list of moves in braces, or a whole save. */
function holdsMoves(comment: string): boolean {
  const inside = words(comment.replace(/[{}#/]/g, ' '), 'invalid-notation');
  return /^\{\s*"\w+"\s*:/.test(comment) || (inside.length > 0 && inside.every(readAction));
}

/**
 * Reads the notation of {@link formatActions}, in either case and with suit letters or symbols. Move numbers,
 * comments in braces or after `#`, and Markdown marks are skipped.
 */
export function parseActions(text: string): Action[] {
  const list = cleanText(text, 'invalid-notation').replace(FENCE, ' ').replace(MOVE_NUMBER, ' ');
  const moves = list.replace(COMMENT, ' ').replace(EMPHASIS, ' ').trim().replace(/\.$/, '');
  const actions = words(moves, 'invalid-notation').map(
    (word, index) => readAction(word) ?? refuseWord(word, index + 1),
  );
  // To answer "no moves" to text that has nothing else would be to drop them all.
  const lost = actions.length === 0 && list.match(COMMENT)?.find(holdsMoves);
  return lost ? refuseWord(lost, 1) : actions;
}
