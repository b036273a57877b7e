import type { Board } from '../search/board.js';

/**
 * Puts each unseen card at this place of the stock in turn, with the places before it fixed, and yields how many
 * copies of it are unseen. Whatever the caller plays on the board meanwhile is taken back.
 */
export function* eachCardAt(board: Board, place: number): Generator<number> {
  const unseen = board.cards.subarray(place, board.length);
  const mark = board.mark();
  for (let at = 0; at < unseen.length; at++) {
    const card = unseen[at];
    if (unseen.indexOf(card) < at) continue;
    const copies = unseen.lastIndexOf(card) > at ? 2 : 1;
    board.swapInStock(place, place + at);
    yield copies;
    board.rewind(mark);
    board.swapInStock(place, place + at);
  }
}
