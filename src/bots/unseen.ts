import type { Work } from '../base/work.js';
import type { Board } from '../search/board.js';

/**
 * Returns the average of `value()` over every card that could be at index `place` of `board.cards`. This is a chance
 * node of expectimax. Each distinct card at `place` or later is swapped to `place` in turn, and counts twice if both
 * its copies are there. The board is restored after each call of `value`.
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
