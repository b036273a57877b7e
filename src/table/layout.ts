import type { PileId, RuleSet } from '../base/names.js';
import type { StateOrView } from '../game/state.js';
import { admit } from '../game/validity/admission.js';
import { MAX_RESERVES } from '../rules/counts.js';
import { foundationSuit } from '../rules/pile-numbers.js';
import { RESERVES } from '../rules/piles.js';
import { RULES } from '../rules/rules.js';
import { parseRules, type Variant } from '../rules/variant.js';

/** A pile's cell in a grid of 8 columns and 5 rows, counted from 0 at the top left. */
export interface PilePlace {
  /** The id of the pile. */
  readonly pile: PileId;
  /** Rows 0 and 1 hold the foundations, rows 2 and 3 the reserves, and row 4 the stock and the waste. */
  readonly row: number;
  /** The column, from 0 to 7. */
  readonly column: number;
}

const COLUMNS = 8;
const FIRST_RESERVE_ROW = 2;
/**
 * The columns of the foundations for clubs, spades, hearts and diamonds. Straight and odd foundations use the inner
 * columns. King and even foundations use the outer columns.
 */
const INNER_COLUMNS = [2, 3, 4, 5];
const OUTER_COLUMNS = [0, 1, 6, 7];

/** Returns a game's rule set and its number of reserves. Given only a rule set's name, it assumes 16 reserves. */
export function variantOf(game: StateOrView | RuleSet | undefined): Variant {
  if (typeof game !== 'object' || game === null)
    return { rules: parseRules(game), reserveCount: MAX_RESERVES };
  const { rules, reserves } = admit(game);
  return { rules, reserveCount: reserves.length };
}

/**
 * The grid cell of every pile in the traditional layout, row by row from the top left. The foundations fill the top two
 * rows:
 *
 * - Row 0: two king foundations, four straight foundations, two king foundations.
 * - Row 1: two even foundations, four odd foundations, two even foundations.
 *
 * If `game` is only a rule set's name, the layout has 16 reserves.
 */
export function tableLayout(game?: StateOrView | RuleSet): PilePlace[] {
  const { rules, reserveCount } = variantOf(game);
  const foundations = RULES[rules].foundations.map(
    ({ id, kind, index }): PilePlace => ({
      pile: id,
      row: kind === 'straight' || kind === 'king' ? 0 : 1,
      column: (kind === 'straight' || kind === 'odd' ? INNER_COLUMNS : OUTER_COLUMNS)[foundationSuit(index)],
    }),
  );
  const reserves = RESERVES.slice(0, reserveCount).map((pile, index) => ({
    pile,
    row: FIRST_RESERVE_ROW + Math.floor(index / COLUMNS),
    column: index % COLUMNS,
  }));
  return [
    ...foundations.sort((a, b) => a.row - b.row || a.column - b.column),
    ...reserves,
    { pile: 'stock', row: 4, column: 3 },
    { pile: 'waste', row: 4, column: 4 },
  ];
}
