import { SUIT_LETTERS } from '../cards/card.js';
import { suitIndex } from '../cards/card-text.js';
import { fail } from '../errors.js';
import { type Action, deal, moveToFoundation } from '../game/actions.js';
import { FOUNDATIONS, SOURCES } from '../game/piles.js';
import { quote, words } from '../input.js';

const KIND_LETTERS = 'soek';

function formatAction(action: Action, index: number): string {
  if (action?.type === 'deal') return 'd';
  const source = action?.type === 'moveToFoundation' ? SOURCES.indexOf(action.from) : -1;
  const target = FOUNDATIONS.indexOf(action?.to);
  if (source < 0 || target < 0) fail('malformed-action', `Action ${index + 1} is not a deal or a move.`);
  return (source === 0 ? 'w' : `r${source}`) + KIND_LETTERS[target & 3] + SUIT_LETTERS[target >> 2];
}

/**
 * Writes actions in the move notation. `d` is a deal. A move is its source (`w`, or `r1` to `r16`), the
 * kind of foundation (`s`, `o`, `e` or `k`) and the suit: `r1oD` plays `reserve-0` to `odd-diamonds`.
 */
export function formatActions(actions: readonly Action[]): string {
  if (!Array.isArray(actions))
    fail('invalid-argument', `Expected a list of actions, but got ${quote(actions)}.`);
  return actions.map(formatAction).join(' ');
}

/** Reads the notation of {@link formatActions}, in either case and with suit letters or symbols. */
export function parseActions(text: string): Action[] {
  return words(text, 'invalid-notation').map((word, index) => {
    if (word.toLowerCase() === 'd') return deal();
    const match = /^(?:w|r(0?[1-9]|1[0-6]))([soek])(.)$/i.exec(word);
    const suit = match ? suitIndex(match[3].toUpperCase()) : -1;
    if (!match || suit < 0) {
      fail(
        'invalid-notation',
        `Action ${index + 1} is ${quote(word)}. Write d, or a move such as wsC or r16oH.`,
      );
    }
    const kind = KIND_LETTERS.indexOf(match[2].toLowerCase());
    return moveToFoundation(SOURCES[Number(match[1] ?? 0)], FOUNDATIONS[suit * 4 + kind]);
  });
}
