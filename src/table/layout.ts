import { SUITS } from '../cards/card.js';
import { type PileId, RESERVES } from '../game/piles.js';
import { FOUNDATIONS_OF, parseRules, type RuleSet } from '../game/rules.js';

/** A pile's cell in a grid of 8 columns and 5 rows, counted from 0 at the top left. */
export interface PilePlace {
  /** The pile. */
  readonly pile: PileId;
  /** 0 and 1 hold the foundations, 2 and 3 the reserves, and 4 the stock and the waste. */
  readonly row: number;
  /** 0 to 7. */
  readonly column: number;
}

/**
 * Where every pile of a rule set stands in the traditional layout, in reading order. The straight
 * piles are the middle four of the top row, with the odd piles under them. Two even piles stand on
 * either side of the odd piles, under their king piles.
 */
export function tableLayout(rules?: RuleSet): PilePlace[] {
  const foundations = FOUNDATIONS_OF[parseRules(rules)].map(({ id, suit }): PilePlace => {
    const order = SUITS.indexOf(suit);
    const outerColumn = order < 2 ? order : order + 4;
    const row = /^(straight|king)/.test(id) ? 0 : 1;
    return { pile: id, row, column: /^(straight|odd)/.test(id) ? order + 2 : outerColumn };
  });
  return [
    ...foundations.sort((a, b) => a.row - b.row || a.column - b.column),
    ...RESERVES.map((pile, index) => ({ pile, row: 2 + (index >> 3), column: index & 7 })),
    { pile: 'stock', row: 4, column: 3 },
    { pile: 'waste', row: 4, column: 4 },
  ];
}
