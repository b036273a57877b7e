import type { Board } from '../search/board.js';

/**
 * Puts each unseen card at this place of the stock in turn, with the places before it fixed, and yields how many
 * copies of it are unseen. Whatever the caller plays on the board meanwhile is taken back.
 */
export function* eachCardAt(board: Board, place: number): Generator<number> {
  const { cards } = board;
  const unseen = cards.subarray(place, board.length);
  const mark = board.mark();
  for (let at = 0; at < unseen.length; at++) {
    const card = unseen[at];
    if (unseen.indexOf(card) < at) continue;
    const copies = unseen.lastIndexOf(card) > at ? 2 : 1;
    [unseen[at], unseen[0]] = [unseen[0], card];
    yield copies;
    board.rewind(mark);
    [unseen[0], unseen[at]] = [unseen[at], card];
  }
}

/** The mean of `value` after a deal, over the cards that it could turn up. */
export function meanAfterDeal(board: Board, value: () => number): number {
  let total = 0;
  for (const copies of eachCardAt(board, board.dealt)) {
    board.deal();
    total += copies * value();
  }
  return total / board.stockSize();
}
