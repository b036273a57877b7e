import type { Work } from '../base/work.js';
import type { Board } from '../search/board.js';

/**
 * Averages a value over every card that could be at one position in the stock. This is a chance node of expectimax.
 *
 * `place` is that position, as an index into `board.cards`. The cards from `place` on are treated as unknown. The
 * function swaps each distinct one to `place`, calls `value()`, and restores the board. A card has double weight if
 * both its copies are unknown.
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
