import type { Board } from '../search/board.js';

/** The mean of `value` over the unseen cards that could lie at this place of the stock, with those before it fixed. */
export function meanOverCardsAt(board: Board, place: number, value: () => number): number {
  const { cards, length } = board;
  const mark = board.mark();
  const values = new Map<number, number>();
  let total = 0;
  for (let at = place; at < length; at++) {
    const card = cards[at];
    if (!values.has(card)) {
      [cards[at], cards[place]] = [cards[place], card];
      values.set(card, value());
      board.rewind(mark);
      [cards[place], cards[at]] = [cards[at], card];
    }
    total += values.get(card) as number;
  }
  return total / (length - place);
}

/** The mean of `value` after a deal, over the cards that it could turn up. */
export function meanAfterDeal(board: Board, value: () => number): number {
  return meanOverCardsAt(board, board.dealt, () => {
    board.deal();
    return value();
  });
}
