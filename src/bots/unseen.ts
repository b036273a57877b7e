import type { Work } from '../base/work.js';
import type { Board } from '../search/board.js';

/**
 * A chance node: the expected result of `value` over the card at index `place` of `board.cards`. Each distinct card
 * from that index on is swapped into it in turn. The board is restored after each call of `value`.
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
