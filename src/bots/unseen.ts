import type { Work } from '../base/work.js';
import type { Board } from '../search/board.js';

/**
 * The mean of a value over the unseen cards, with each in turn at this place of the stock, and the places before it
 * fixed. Whatever `value` plays on the board is taken back.
 */
export function* meanOverCardAt(board: Board, place: number, value: () => Work<number>): Work<number> {
  const unseen = board.cards.subarray(place, board.length);
  const mark = board.mark();
  let total = 0;
  for (let at = 0; at < unseen.length; at++) {
    const card = unseen[at];
    if (unseen.indexOf(card) < at) continue;
    const copies = unseen.lastIndexOf(card) > at ? 2 : 1;
    board.swapInStock(place, place + at);
    total += copies * (yield* value());
    board.rewind(mark);
    board.swapInStock(place, place + at);
  }
  return total / unseen.length;
}
